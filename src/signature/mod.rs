//! Does this sign appear? Checks signatures, compiles them once, and scans evidence with them.
//!
//! Knows nothing of versions or verdicts, and nothing of any one bug.

mod budget;
mod check;
mod draft;
mod excerpt;
mod explain;
mod expression;
mod hits;
mod literals;
mod relation;
mod scan;
mod set;
mod stretch;
mod vet;

pub use check::{Fault, check, check_form, settings};
pub use draft::draft;
pub use excerpt::{CONTEXT_LINES, Excerpt, Recent, locate};
pub use explain::{Explanation, Lone};
pub use hits::{Match, Occurrence};
pub use scan::Scan;
pub use set::{ClauseId, RuleId, Sifted, SignatureSet};
pub use stretch::Stretch;
pub use vet::vet_all;

#[cfg(test)]
mod tests;
