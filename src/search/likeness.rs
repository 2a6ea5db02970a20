//! How alike two texts are: the cosine of their words, each weighed by its rarity.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tantivy::query::{BooleanQuery, BoostQuery, Query, TermQuery};
use tantivy::schema::IndexRecordOption;

use tantivy::{DocAddress, Term};

use super::{SearchIndex, analysis};

/// A word of the title counts as this many of the description.
const TITLE_WEIGHT: f32 = 3.0;
const QUERY_TERMS: usize = 40;
const CACHED_VECTORS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// Of length 1, unless it is empty.
pub struct Vector(HashMap<String, f32>);

/// The vectors of the bugs last compared with a paste: stemming them anew is a third of a small diagnosis.
/// They hold for one state of the index, as addresses and rarities do.
pub struct VectorCache(Mutex<LruCache<DocAddress, Arc<Vector>>>);

impl Default for VectorCache {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(CACHED_VECTORS)))
    }
}

impl VectorCache {
    pub fn get_or_make(&self, address: DocAddress, make: impl FnOnce() -> Vector) -> Arc<Vector> {
        let cached = self.lock().get(&address).cloned();
        cached.unwrap_or_else(|| {
            let vector = Arc::new(make());
            self.lock().put(address, vector.clone());
            vector
        })
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<DocAddress, Arc<Vector>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Makes vectors, remembering each word's rarity.
pub struct Weigher<'a> {
    index: &'a SearchIndex,

    rarities: HashMap<String, f32>,
}

impl<'a> Weigher<'a> {
    pub fn new(index: &'a SearchIndex) -> Self {
        Self { index, rarities: HashMap::new() }
    }

    pub fn vector(&mut self, title: &str, text: &str) -> Vector {
        let mut weights: HashMap<String, f32> = HashMap::new();
        for (part, weight) in [(title, TITLE_WEIGHT), (text, 1.0)] {
            // Times, ids and addresses are rare without meaning anything.
            for term in analysis::terms(part)
                .filter(|term| term.bytes().filter(u8::is_ascii_digit).count() * 3 <= term.len())
            {
                *weights.entry(term).or_default() += weight;
            }
        }
        for (term, weight) in &mut weights {
            *weight = (1.0 + weight.ln()) * self.rarity(term);
        }
        let length = weights.values().map(|weight| weight * weight).sum::<f32>().sqrt();
        weights.values_mut().for_each(|weight| *weight /= length.max(f32::EPSILON));
        Vector(weights)
    }

    /// Finds the bugs that share a vector's weightiest words.
    pub fn candidates(&self, vector: &Vector) -> BooleanQuery {
        let fields = self.index.fields;
        let mut terms: Vec<(&String, &f32)> =
            vector.0.iter().filter(|(term, _)| self.frequency(term) > 0).collect();
        terms.sort_by(|a, b| b.1.total_cmp(a.1).then(a.0.cmp(b.0)));
        let in_both = terms
            .into_iter()
            .take(QUERY_TERMS)
            .flat_map(|(term, weight)| [(fields.title, term, weight), (fields.body, term, weight)]);
        let weighted = in_both.map(|(field, term, weight)| -> Box<dyn Query> {
            Box::new(BoostQuery::new(
                Box::new(TermQuery::new(Term::from_field_text(field, term), IndexRecordOption::WithFreqs)),
                *weight,
            ))
        });
        BooleanQuery::union(weighted.collect())
    }

    fn rarity(&mut self, term: &str) -> f32 {
        if let Some(known) = self.rarities.get(term) {
            return *known;
        }
        let rarity = self.index.rarity(self.frequency(term));
        self.rarities.insert(term.to_owned(), rarity);
        rarity
    }

    fn frequency(&self, term: &str) -> u64 {
        let fields = self.index.fields;
        [fields.title, fields.body]
            .into_iter()
            .map(|field| self.index.frequency(&Term::from_field_text(field, term)))
            .max()
            .unwrap_or(0)
    }
}

impl Vector {
    pub fn cosine(&self, other: &Self) -> f32 {
        self.0.iter().filter_map(|(term, weight)| Some(weight * other.0.get(term)?)).sum()
    }

    pub fn shared_terms(&self, other: &Self) -> usize {
        self.0.keys().filter(|term| other.0.contains_key(*term)).count()
    }
}

impl SearchIndex {
    /// How many bugs have a term.
    pub(super) fn frequency(&self, term: &Term) -> u64 {
        self.searcher.doc_freq(term).unwrap_or(0)
    }

    /// Inverse document frequency.
    pub(super) fn rarity(&self, frequency: u64) -> f32 {
        let bugs = self.searcher.num_docs().max(frequency) as f32;
        ((bugs + 1.0) / (frequency.max(1) as f32)).ln()
    }
}
