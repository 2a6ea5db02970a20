//! What `tests/fuzz` calls. It is in no ordinary build.

use std::sync::{Arc, LazyLock};

use crate::catalog::Releases;
use crate::diagnosis::Examination;
use crate::evidence::environment::Stated;
use crate::evidence::{EvidenceReader, Limits, Source, Unpacker};
use crate::import::{Importer, Item, Options, read_trusted};
use crate::signature::SignatureSet;

const RECORD: &str = "{id: b, title: b, signatures: [{name: a, ordered: true, within_lines: 3, all: [{text: e}, {regex: 'o.'}], none: [{text: z, afterwards: true}]},
    {name: b, all: [{object: Node, each: status.conditions, cel: 'has(item.type)'}]}]}";

/// Reads bytes as evidence and as an import. Any panic is a fault.
pub fn fuzz_readers(bytes: &[u8]) {
    static SIGNATURES: LazyLock<Arc<SignatureSet>> =
        LazyLock::new(|| Arc::new(SignatureSet::new([read_trusted(RECORD).expect("the record is sound")])));
    let limits = Limits { unpacked: 1 << 16, line: 600, ..Limits::default() };
    let mut evidence = Unpacker::new(
        EvidenceReader::with_chunks_of(700, Examination::new(&SIGNATURES), limits.clone()),
        limits.clone(),
        Arc::default(),
    );
    if let Ok((examination, warnings)) =
        evidence.read_stream("in", &mut &*bytes).and_then(|()| evidence.finish())
    {
        let (mut diagnosis, _) = examination.conclude(&Stated::default(), warnings, Releases::bundled());
        diagnosis.mask_hosts();
        diagnosis.summary();
    }
    let options = Options {
        tracker: Some("t".to_owned()),
        id: Some("t-1".to_owned()),
        include_private: true,
        vets_signatures: true,
    };
    let _ = Unpacker::new(Importer::new(&options, &mut |_: &Source, _: Item| Ok(())), limits, Arc::default())
        .read_stream("in", &mut &*bytes);
}
