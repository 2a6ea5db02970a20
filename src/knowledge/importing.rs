//! Stores what the importers read, and writes it out again.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use tokio::sync::mpsc;

use super::{Error, Knowledge, Result, blocking};
use crate::evidence::{Limits, Progress, Source, Unpacker};
use crate::import::{Importer, Item, Options};
use crate::store::{Change, Store, Writer};

/// Items per transaction. An import that is killed keeps its whole batches.
const BATCH: usize = 1000;
const MAX_PROBLEMS: usize = 1000;

#[derive(Debug, Clone, Default)]
pub struct Imports {
    /// `-` is standard input.
    pub paths: Vec<PathBuf>,
    pub options: Options,
    pub dry_run: bool,
}

/// Bugs are counted once each, however many reports they got.
#[derive(Debug, Default, Serialize)]
pub struct ImportSummary {
    pub created: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Bad records and files.
    pub skipped: usize,
    /// Restricted bugs that were left out.
    pub withheld: usize,
    /// The first thousand of `skipped`.
    pub problems: Vec<Skipped>,
    pub dry_run: bool,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub file: String,
    /// Such as `line 12`; empty for a whole file.
    pub position: String,
    pub cause: String,
}

impl std::fmt::Display for Skipped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}{}{}: {}",
            self.file,
            if self.position.is_empty() { "" } else { ", " },
            self.position,
            self.cause
        )
    }
}

/// Counts what a run of writes did.
#[derive(Default)]
pub(super) struct Tally {
    summary: ImportSummary,
    /// By id: the digest before the first write, and after the last.
    changes: HashMap<String, (Option<u64>, u64)>,
}

impl Knowledge {
    pub async fn import(&self, imports: Imports, progress: Arc<Progress>) -> Result<ImportSummary> {
        // A dry run works on a copy, so its counts are exact and it holds up no other writer.
        let scratch = imports.dry_run.then(|| tempfile::tempdir_in(&self.0.folder)).transpose()?;
        let store: Store = match &scratch {
            Some(folder) => {
                let path = folder.path().join("copy.sqlite");
                self.0.store.copy_to(&path).await?;
                Store::open(&path).await?
            }
            None => self.0.store.clone(),
        };
        let (sender, mut receiver) = mpsc::channel::<(Arc<str>, Item)>(BATCH);
        let (limits, dry_run) = (self.0.limits.clone(), imports.dry_run);
        let reading = tokio::spawn(blocking(move || read(&imports, limits, progress, &sender)));
        let mut tally = Tally::default();
        let mut batch = Vec::new();
        // The write lock is taken only once a batch is in hand.
        while let Some(item) = receiver.recv().await {
            batch.push(item);
            if batch.len() == BATCH {
                tally.write_all(&store, std::mem::take(&mut batch)).await?;
            }
        }
        reading.await.map_err(|error| Error::Internal(error.to_string()))???;
        tally.write_all(&store, batch).await?;
        self.refresh().await?;
        Ok(ImportSummary { dry_run, ..tally.summary() })
    }

    /// Writes every record, or the named ones, as YAML documents that import back whole.
    pub async fn export(&self, names: &[String], output: &mut dyn Write) -> Result<()> {
        let mut bugs = Vec::new();
        for name in names {
            bugs.push(
                self.0
                    .store
                    .bug(name)
                    .await?
                    .ok_or_else(|| Error::NotFound(format!("no bug has the id or alias {name:?}")))?,
            );
        }
        let mut last_id = String::new();
        loop {
            if names.is_empty() {
                bugs = self.0.store.after_id(&last_id, 200).await?;
            }
            if bugs.is_empty() {
                return Ok(());
            }
            for bug in bugs.drain(..) {
                let yaml =
                    serde_saphyr::to_string(&bug).map_err(|error| Error::Internal(error.to_string()))?;
                write!(output, "---\n{yaml}")?;
                last_id = bug.id;
            }
        }
    }
}

pub(super) fn read(
    imports: &Imports,
    limits: Limits,
    progress: Arc<Progress>,
    sender: &mpsc::Sender<(Arc<str>, Item)>,
) -> Result<()> {
    for path in imports.paths.iter().filter(|path| path.as_os_str() != "-") {
        path.metadata()
            .map_err(|error| Error::Invalid(format!("cannot read {}: {error}", path.display())))?;
    }
    let send = |name: Arc<str>, item: Item| sender.blocking_send((name, item)).map_err(|_| progress.cancel());
    let mut receive = |source: &Source, item: Item| {
        send(Arc::clone(&source.name), item).map_err(|()| io::Error::other("the import stopped"))
    };
    let mut unpacker =
        Unpacker::new(Importer::new(&imports.options, &mut receive), limits, Arc::clone(&progress));
    for path in &imports.paths {
        if path.as_os_str() == "-" {
            unpacker.read_stream("stdin", &mut io::stdin().lock())
        } else {
            unpacker.read_path(path)
        }?;
    }
    for warning in unpacker.warnings.into_list() {
        let _ = send(warning.source.into(), Item::Bad { position: String::new(), cause: warning.message });
    }
    Ok(())
}

impl Tally {
    pub async fn write_all(&mut self, store: &Store, batch: Vec<(Arc<str>, Item)>) -> Result<()> {
        let mut writer = store.writer().await?;
        for (file, item) in batch {
            self.write(&mut writer, &file, item).await?;
        }
        Ok(writer.commit().await?)
    }

    async fn write(&mut self, writer: &mut Writer, file: &str, item: Item) -> Result<()> {
        let outcome: std::result::Result<Change, (String, String)> = match item {
            // It must not undo what was written here since it was exported.
            Item::Record { bug, .. }
                if bug.imported
                    && (!bug.archived
                        || writer.current(&bug.id).await?.is_some_and(|stored| !stored.bug.imported)) =>
            {
                Ok(writer.put_reports(&bug.id, bug.reports).await?)
            }
            Item::Record { bug, position } => {
                writer.put_record(*bug, false).await?.map_err(|cause| (position, cause))
            }
            Item::Report(report) => Ok(writer.put_reports(&report.id.clone(), vec![*report]).await?),
            Item::Bad { position, cause } => Err((position, cause)),
            Item::Release { .. } => return Ok(()),
            Item::Withheld => {
                self.summary.withheld += 1;
                return Ok(());
            }
        };
        match outcome {
            Ok(change) => self.changes.entry(change.id).or_insert((change.before, 0)).1 = change.after,
            Err((position, cause)) => {
                self.summary.skipped += 1;
                if self.summary.problems.len() < MAX_PROBLEMS {
                    self.summary.problems.push(Skipped { file: file.to_owned(), position, cause });
                }
            }
        }
        Ok(())
    }

    pub fn summary(mut self) -> ImportSummary {
        for (before, after) in self.changes.into_values() {
            match before {
                None => self.summary.created += 1,
                Some(before) if before == after => self.summary.unchanged += 1,
                Some(_) => self.summary.updated += 1,
            }
        }
        self.summary
    }
}
