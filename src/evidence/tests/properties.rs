use proptest::prelude::*;

use super::archives::{gzip, tar, zip};
use super::*;
use crate::evidence::repair;
use crate::testing::{journal_with_scraps, scraps, seeded};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn line_numbers_stay_within_the_input_and_in_order(text in scraps()) {
        if let Ok(seen) = read_within(text.as_bytes(), Limits { line: 300, ..Limits::default() }) {
            let lines: Vec<u32> = seen.messages.iter().map(|message| message.line).collect();
            let last = text.lines().count() as u32;
            prop_assert!(lines.is_sorted(), "{lines:?}");
            prop_assert!(lines.iter().chain(seen.objects.iter().map(|(_, line, _)| line)).all(|line| (1..=last).contains(line)));
        }
    }

    #[test]
    fn encoding_line_ends_and_packing_change_nothing(text in scraps()) {
        let text = format!("start\n{text}");
        let gist = |bytes: &[u8]| read_within(bytes, Limits::default()).map(|seen| format!("{:?} {:?}", seen.messages, seen.objects)).ok();
        let utf16: Vec<u8> = format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_be_bytes).collect();
        prop_assert_eq!(gist(&utf16), gist(&gzip(&tar(&[("a", text.as_bytes())]))));
    }

    #[test]
    fn the_quick_repair_equals_the_full_one(header in r"(1[ \t\x1b]|\*\* )?", body in r#"(a{1,17}|\\{1,3}"|\\n|"| |\*|&amp;|\t|é|`|\{code\}|ESC\[0m){0,8}"#) {
        let (rest, mut buffer) = (format!("{header}{body}"), String::new());
        let line = format!("Sep 03 n a: {rest}");
        let full = (repair::line(&line) == line).then(|| repair::message(&body));
        prop_assert_eq!(repair::message_of_plain_line(&line, &rest, rest[header.len()..].into(), &mut buffer), full.as_deref());
    }

    #[test]
    fn the_size_of_chunks_changes_nothing(text in journal_with_scraps(), size in 1..600_usize) {
        let limits = || Limits { line: 200, ..Limits::default() };
        let whole = read_in_chunks(text.as_bytes(), 1 << 20, limits());
        prop_assert_eq!(format!("{:?}", read_in_chunks(text.as_bytes(), size, limits())), format!("{whole:?}"));
    }

    #[test]
    fn a_wrapped_line_is_seen_whole(words in prop::collection::vec("[a-z]{2,12}", 12..40), width in 60..130_usize) {
        let message = words.join(" ");
        let seen = read(wrapped(&format!("Sep 03 11:20:45 n1 crio[7]: {message}"), width));
        prop_assert!(seen.texts().contains(&message.as_str()), "{:?}", seen.texts());
    }

    #[test]
    fn a_corrupt_archive_keeps_what_came_before_it(place: prop::sample::Index, byte: u8, kind in 0..3) {
        let content = b"kind: Node\nmetadata: {name: n1}\n".repeat(20);
        let mut packed = [tar(&[("a", &content)]), zip(&[("a", &content)]), gzip(&content)][kind as usize].clone();
        let place = place.index(packed.len());
        packed[place] = byte;
        let seen = read(tar(&[("before", b"before"), ("packed", &packed), ("after", b"after")]));
        prop_assert!(seen.texts().contains(&"before") && seen.texts().contains(&"after"));
    }
}
