//! What is left of a log line without its times, ids and names?

mod lines;

use std::hash::Hasher;

pub use lines::{quoted_lines, quoted_samples};

use crate::evidence::ByteSet;

static TOKEN_BYTES: ByteSet = ByteSet::alphanumeric_and(b"_./:@%+~-");

pub const BLANK: &str = "<*>";
const MAX_TEMPLATE_BYTES: usize = 400;
const MAX_SHINGLED_BYTES: usize = 1500;

/// The message with each part that varies replaced by [`BLANK`].
pub fn template(message: &str) -> String {
    let mut rest = without_source_location(message);
    let mut template = String::with_capacity(rest.len().min(MAX_TEMPLATE_BYTES));
    while !rest.is_empty() && template.len() < MAX_TEMPLATE_BYTES {
        let run = TOKEN_BYTES.span(rest);
        let token =
            &rest[..run - rest[..run].bytes().rev().take_while(|byte| matches!(byte, b':' | b'.')).count()];
        if token.is_empty() {
            let mut characters = rest.chars();
            for character in characters.by_ref().take(run.max(1)) {
                template.push(character);
            }
            rest = characters.as_str();
            continue;
        }
        rest = &rest[token.len()..];
        let is_quoted_name = template.ends_with('"') && rest.starts_with('"');
        if !is_quoted_name && !token.bytes().any(|byte| byte.is_ascii_digit()) {
            template.push_str(&token[..token.len().min(MAX_TEMPLATE_BYTES)]);
        } else if let Some(before) = template.trim_end_matches([' ', ',', '=', '&']).strip_suffix(BLANK) {
            // Lists of any length give one template.
            template.truncate(before.len() + BLANK.len());
        } else {
            template.push_str(BLANK);
        }
    }
    template
}

/// A hash of each run of three words, leaving out the words that hold a digit. Sorted, without repeats.
///
/// These are stored in the index, so the hash must not change between builds.
pub fn shingles(message: &str) -> Vec<u64> {
    let text = without_source_location(message);
    let words = text[..text.floor_char_boundary(MAX_SHINGLED_BYTES)]
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<String> = words
        .filter(|word| !word.is_empty() && !word.bytes().any(|byte| byte.is_ascii_digit()))
        .map(str::to_lowercase)
        .collect();
    let hash = |run: &[String]| {
        let mut hasher = fnv::FnvHasher::default();
        run.iter().for_each(|word| [word.as_bytes(), b" "].iter().for_each(|bytes| hasher.write(bytes)));
        hasher.finish()
    };
    let mut shingles: Vec<u64> = words.windows(3).map(hash).collect();
    shingles.sort_unstable();
    shingles.dedup();
    shingles
}

/// Drops klog's `file.go:12] `, whose number changes with every release.
fn without_source_location(message: &str) -> &str {
    match message.split_once(' ') {
        Some((location, rest)) if location.ends_with(']') && location.contains(".go:") => rest,
        _ => message,
    }
}

#[cfg(test)]
mod tests;
