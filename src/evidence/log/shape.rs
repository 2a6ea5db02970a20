//! Most lines of a log have the prefix of the line before, but for the time. Comparing them is much quicker than
//! reading the prefix again.

use std::borrow::Cow;

use wide::u8x16;

use super::Parsed;
use super::stamp::time_of_day;
use crate::evidence::{Moment, Severity};

const BLOCK: usize = 16;
const MAX_PREFIX_BYTES: usize = 12 * BLOCK;

/// The prefix of a klog line that is no error.
pub struct Shape {
    length: usize,
    /// For each byte, the lowest value that it may have and by how much it may be higher.
    lowest: [u8; MAX_PREFIX_BYTES],
    leeway: [u8; MAX_PREFIX_BYTES],
    /// Where the time of day that counts is.
    time_start: usize,
    time_end: usize,
    midnight: Moment,
}

impl Shape {
    pub fn of(line: &str, parsed: &Parsed<'_>) -> Option<Self> {
        let Cow::Borrowed(body) = parsed.body else { return None };
        let prefix = line
            .strip_suffix(body)
            .filter(|prefix| prefix.len() <= MAX_PREFIX_BYTES && prefix.ends_with(' '))?;
        let is_usual =
            parsed.has_klog_header && parsed.severity == Some(Severity::Ordinary) && !parsed.is_partial;
        if !is_usual
            || !prefix.starts_with(|c: char| c.is_ascii_alphanumeric())
            || !prefix.is_ascii()
            || prefix.contains('=')
        {
            return None;
        }
        let starts = memchr::memchr_iter(b':', prefix.as_bytes()).filter_map(|colon| colon.checked_sub(2));
        let times: Vec<(usize, usize, i64)> = starts
            .filter_map(|start| {
                time_of_day(&prefix[start..]).map(|(micros, rest)| (start, prefix.len() - rest.len(), micros))
            })
            .collect();
        // The collector's and then klog's own. With fewer, the collector's time is in some other form.
        let &(time_start, time_end, micros) =
            times.first().filter(|_| times.len() == 1 + usize::from(parsed.has_outer_time))?;
        let (mut lowest, mut leeway) = ([0; MAX_PREFIX_BYTES], [u8::MAX; MAX_PREFIX_BYTES]);
        lowest[..prefix.len()].copy_from_slice(prefix.as_bytes());
        leeway[..prefix.len()].fill(0);
        for at in times
            .iter()
            .flat_map(|(start, end, _)| *start..*end)
            .filter(|at| prefix.as_bytes()[*at].is_ascii_digit())
        {
            (lowest[at], leeway[at]) = (b'0', 9);
        }
        let midnight = parsed.time.map(|time| Moment { micros: time.micros - micros, ..time })?;
        Some(Self { length: prefix.len(), lowest, leeway, time_start, time_end, midnight })
    }

    /// The time and the body of a line that has this shape.
    #[inline]
    pub fn read<'a>(&self, line: &'a str) -> Option<(Moment, &'a str)> {
        let body = line.get(self.length..).filter(|_| self.fits(line, self.length))?;
        // Anything else after the prefix may be more of it.
        if !body.as_bytes().first()?.is_ascii_alphabetic()
            || ["time=", "ts=", "level="].iter().any(|key| body.starts_with(key))
        {
            return None;
        }
        let micros = Moment::unix(self.midnight.micros + time_of_day(&line[self.time_start..])?.0)?.micros;
        Some((Moment { micros, ..self.midnight }, body))
    }

    /// Whether a line starts with such a stamp, and so is no rest of the line before.
    #[inline]
    pub fn has_stamp(&self, line: &str) -> bool {
        self.fits(line, self.time_end + 1)
    }

    #[inline]
    fn fits(&self, line: &str, length: usize) -> bool {
        let Some(bytes) = line.as_bytes().get(..length.next_multiple_of(BLOCK)) else { return false };
        let mut blocks = bytes
            .as_chunks()
            .0
            .iter()
            .zip(self.lowest.as_chunks().0)
            .zip(self.leeway.as_chunks().0)
            .enumerate();
        blocks.all(|(index, ((bytes, lowest), leeway))| {
            let excess = (u8x16::from_array(*bytes) - u8x16::from_array(*lowest))
                .saturating_sub(u8x16::from_array(*leeway));
            index * BLOCK + excess.simd_eq(u8x16::splat(0)).to_bitmask().trailing_ones() as usize
                >= length.min((index + 1) * BLOCK)
        })
    }
}
