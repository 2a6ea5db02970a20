//! The quick way through a chunk. An ordinary line is offered to the sink where it lies, and is neither copied
//! nor made into a message if the sink has no use for it.

use std::sync::Arc;

use super::chunks::{Chunk, Piece};
use super::log::Shape;
use super::text::{State, TextReader};
use super::{Origin, repair};

/// Lines like the last ordinary one that was read in full.
struct Usual {
    shape: Shape,
    origin: Origin,
    /// How a prefix is read depends on it.
    last_host: Option<Arc<str>>,
}

impl TextReader<'_> {
    /// Gives the sink what [`Self::read`] would, less the lines that it passes over.
    pub fn skim(mut self, chunk: &Chunk) -> State {
        let text = chunk.text();
        let mut lines = chunk.lines(&text).peekable();
        let mut usual: Option<Usual> = None;
        let mut passed: [Option<(u32, &str)>; 2] = [None; 2];
        let mut repaired = String::new();
        while let Some((number, line, piece)) = lines.next() {
            let is_whole = piece == Piece::Last && self.state.is_settled();
            let known =
                usual.as_mut().filter(|usual| is_whole && usual.last_host == *self.state.log.last_host());
            let read = known.as_ref().and_then(|usual| usual.shape.read(line));
            if let Some((Usual { shape, origin, .. }, (time, body))) = known.zip(read) {
                origin.time = Some(time);
                if lines.peek().is_some_and(|(_, next, piece)| *piece == Piece::Last && shape.has_stamp(next))
                    && let Some(message) = repair::message_of_plain_line(line, body, &mut repaired)
                    && !message.ends_with("=<")
                {
                    self.state.log.flush(self.sink);
                    if self.sink.pass_over(message, origin) {
                        passed = [passed[1], Some((number, line))];
                        continue;
                    }
                }
            }
            std::mem::take(&mut passed)
                .into_iter()
                .flatten()
                .for_each(|(number, line)| self.sink.passed_over(number, line));
            self.piece(number, line, piece);
            if is_whole
                && read.is_none()
                && let Some(like) = self.usual_like(number, line)
            {
                usual = Some(like);
            }
        }
        self.end_of(chunk)
    }

    /// For a line that has just been read.
    fn usual_like(&self, number: u32, line: &str) -> Option<Usual> {
        let log = &self.state.log;
        let message =
            log.ordinary_klog_message().filter(|message| message.line == number && message.shown == line)?;
        Some(Usual {
            shape: Shape::of(line, &log.parse(line))?,
            origin: message.origin.clone(),
            last_host: log.last_host().clone(),
        })
    }
}
