//! What is known? Bugs, advisories and releases as plain data, and whether a build has a fix.
//!
//! Knows nothing of evidence, storage or search.

mod advisory;
mod bug;
mod doubt;
pub mod ids;
mod kin;
mod merge;
mod placement;
mod releases;
mod report;
mod risk;
mod shipped;
mod signature;
mod standing;
mod streams;

pub use advisory::Advisory;
pub use bug::{Bug, BugRef, FixStatus, Link, NextStep, Range, Role};
pub use kin::Kin;
pub use placement::Placement;
pub use releases::{Release, Releases};
pub use report::{Comment, Fact, Field, Relation, RelationKind, Report, ReportKind};
pub use risk::Risk;
pub use shipped::Shipped;
pub use signature::{Clause, Examples, Meaning, Sign, Signature};
pub use standing::{Running, Standing, Upgrade};
pub use streams::{StreamState, StreamStrip};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests;
