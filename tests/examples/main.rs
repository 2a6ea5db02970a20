//! Runs the curl and Python examples of `docs/tooling.md` as they are printed there.

#[path = "../support/mod.rs"]
mod support;

use support::*;

#[test]
fn each_example_prints_what_the_manual_says() {
    let product = Product::new();
    let (token, server) = (product.add_user("editor"), product.serve(&[]));
    product.write("journal.txt", JOURNAL);
    product.write("must-gather.tar.gz", gzip(JOURNAL.as_bytes()));
    let blocks = include_str!("../../docs/tooling.md").split("```").skip(1).step_by(2);
    let blocks: Vec<(&str, &str)> = blocks.map(|block| block.split_once('\n').unwrap()).collect();
    let mut ran = 0;
    for (index, (language, code)) in blocks.iter().enumerate() {
        let (program, flags) = match *language {
            "sh" => ("sh", "-ec"),
            "python" => ("python3", "-c"),
            _ => continue,
        };
        let mut command = std::process::Command::new(program);
        command.args([flags, code]).current_dir(product.path("")).env("no_proxy", "*");
        let outcome = Outcome::of(command.env("DEJABUG_URL", &server.url).env("DEJABUG_TOKEN", &token), b"");
        assert_eq!(
            (outcome.status, outcome.stdout.as_str()),
            (0, blocks[index + 1].1),
            "{code}{}",
            outcome.stderr
        );
        ran += 1;
    }
    assert_eq!(ran, 4);
}
