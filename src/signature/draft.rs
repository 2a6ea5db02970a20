//! Drafts a signature from a sample: what would be the same on another cluster, with the sample as its example.

use super::Lone;
use super::vet::vet;
use crate::catalog::{Clause, Examples, Sign, Signature};
use crate::evidence::{Collected, Node, Placed, repair_message};
use crate::fingerprint::{self, BLANK};

const MAX_PHRASES: usize = 4;
const LEAST_PHRASE_BYTES: usize = 8;
const NAME_WORDS: usize = 5;
/// Lists whose entries hold a state, each with the fields of an entry that name it.
const STATES: [(&str, &[&str]); 3] = [
    ("status.conditions", &["type", "status", "reason"]),
    ("status.initContainerStatuses", &["state.waiting.reason", "state.terminated.reason"]),
    ("status.containerStatuses", &["state.waiting.reason", "state.terminated.reason"]),
];
const MESSAGES: [&str; 3] = ["message", "state.waiting.message", "state.terminated.message"];

/// `None` when the sample has nothing to go by.
pub fn draft(sample: &str) -> Option<Signature> {
    let Collected { messages, objects } = Collected::from_text(sample);
    let of_objects = objects.iter().filter_map(|(object, _)| of_object(object));
    let mut worst_first: Vec<_> = messages.iter().collect();
    worst_first.sort_by_key(|message| std::cmp::Reverse(message.severity));
    let of_lines = worst_first.into_iter().take(20).filter_map(|message| of_message(&message.text));
    let signature = |(words, all): (String, Vec<Clause>)| Signature {
        name: words
            .split(|c: char| !c.is_ascii_alphabetic())
            .filter(|word| word.len() > 1)
            .take(NAME_WORDS)
            .collect::<Vec<&str>>()
            .join("-")
            .to_lowercase(),
        // Only a person can know that nothing else shows it.
        sign: Sign::Shared,
        all,
        examples: Examples { matches: vec![sample.trim_end().to_owned()], misses: Vec::new() },
        ..Signature::default()
    };
    let drafts = of_objects.chain(of_lines).map(signature);
    let drafts: Vec<Signature> = drafts.filter(|draft| Lone::new(draft).fires_on(sample)).take(3).collect();
    drafts.iter().find(|draft| vet(draft).is_ok()).or(drafts.first()).cloned()
}

/// The words to name it by, and the clauses.
type Drafted = (String, Vec<Clause>);

fn of_message(message: &str) -> Option<Drafted> {
    let phrases = stable_phrases(message);
    let clause = match &phrases[..] {
        [] => return None,
        [only] => Clause { text: Some(only.clone()), ..Clause::default() },
        several => {
            // A hyphen needs no escape outside a class, and reads better without.
            let escaped: Vec<String> =
                several.iter().map(|phrase| regex::escape(phrase).replace(r"\-", "-")).collect();
            Clause { regex: Some(escaped.join(".*")), ..Clause::default() }
        }
    };
    Some((phrases.iter().max_by_key(|phrase| phrase.len())?.clone(), vec![clause]))
}

fn of_object(object: &Placed) -> Option<Drafted> {
    let tests = |holder: &str, node: &Node, fields: &[&str]| -> Vec<(String, String)> {
        let values = fields.iter().filter_map(|field| Some((field, node.text(field)?)));
        values
            .map(|(field, value)| {
                (value.to_owned(), format!("{holder}.{field} == {}", serde_json::Value::from(value)))
            })
            .collect()
    };
    let entries = STATES.iter().flat_map(|(path, fields)| {
        object.root.list(path).iter().map(move |item| (Some(*path), item, tests("item", item, fields)))
    });
    let status = object
        .root
        .get("status")
        .map(|status| (None, status, tests("object.status", status, &["phase", "reason"])));
    // Of several states, the one that has most to say is the unusual one.
    let message_in = |node: &'_ Node| {
        MESSAGES.iter().find_map(|path| Some((*path, stable_phrases(&repair_message(node.text(path)?)))))
    };
    let states = status.into_iter().chain(entries).filter(|(.., tests)| !tests.is_empty());
    let (each, node, tests) = states
        .max_by_key(|(_, node, _)| message_in(node).map_or(0, |(_, phrases)| phrases.concat().len()))?;
    let (values, mut tests): (Vec<String>, Vec<String>) = tests.into_iter().unzip();
    if let Some((path, phrases)) = message_in(node) {
        let holder = if each.is_some() { "item" } else { "object.status" };
        let held = phrases
            .into_iter()
            .filter(|phrase| node.text(path).is_some_and(|message| message.contains(phrase)));
        tests.extend(
            held.max_by_key(String::len)
                .map(|phrase| format!("{holder}.{path}.contains({})", serde_json::Value::from(phrase))),
        );
    }
    let clause = Clause {
        object: Some(object.kind.clone()),
        each: each.map(str::to_owned),
        cel: Some(tests.join(" && ")),
        ..Clause::default()
    };
    (!object.kind.is_empty()).then(|| (format!("{} {}", object.kind, values.join(" ")), vec![clause]))
}

/// The longest runs of words between the names, numbers and paths of a message, in their order.
fn stable_phrases(message: &str) -> Vec<String> {
    let template = fingerprint::template(message).replace("[masked]", BLANK).replace('…', BLANK);
    let is_apart = |character: char| character.is_whitespace() || "\"'=(),[]{}".contains(character);
    let without_paths: String = template
        .split_inclusive(is_apart)
        .map(|word| {
            if word.contains('/') && word.len() > 5 {
                format!("{BLANK}{}", word.trim_start_matches(|c| !is_apart(c)))
            } else {
                word.to_owned()
            }
        })
        .collect();
    let mut phrases: Vec<(usize, &str)> = without_paths
        .split(BLANK)
        .map(|phrase| phrase.trim_matches(|character: char| !character.is_alphanumeric()))
        .filter(|phrase| phrase.len() >= LEAST_PHRASE_BYTES && message.contains(phrase))
        .enumerate()
        .collect();
    // A lone word is most often a field's name.
    if phrases.iter().any(|(_, phrase)| phrase.contains(' ')) {
        phrases.retain(|(_, phrase)| phrase.contains(' '));
    }
    phrases.sort_by_key(|(_, phrase)| std::cmp::Reverse(phrase.len()));
    phrases.truncate(MAX_PHRASES);
    phrases.sort_unstable();
    phrases.into_iter().map(|(_, phrase)| phrase.to_owned()).collect()
}
