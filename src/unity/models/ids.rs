//! The ids that Unity gives a model's objects. Until Unity 2018 it counted them, and listed them by
//! name in the `.meta` file. Later versions keep those that are listed, and hash a path for the rest.

use ahash::{HashMap, HashSet};
use xxhash_rust::xxh64::xxh64;

use super::settings::{IDS_PER_CLASS, ImportSettings, Kind, Scheme};
use crate::unity::yaml::FileId;

pub const ROOT: &str = "//RootNode";
/// Longer paths are cut, so that a deep tree cannot fill the memory. Their ids are then not Unity's.
const LONGEST_PATH: usize = 2048;

/// How a GameObject is known in the table, and in hashes.
pub struct Address {
    name: String,
    path: String,
}

impl Address {
    pub fn root(scheme: Scheme) -> Self {
        let path = match scheme {
            Scheme::First => ROOT.into(),
            Scheme::Second => format!("{ROOT}/root"),
        };
        Self { name: ROOT.into(), path }
    }

    pub fn child(&self, name: &str) -> Self {
        let mut path = format!("{}/{name}", self.path);
        path.truncate(path.floor_char_boundary(LONGEST_PATH));
        Self { name: name.into(), path }
    }
}

/// Hands out each id once.
pub struct Ids {
    scheme: Scheme,
    /// By class and name. The lowest is last.
    listed: HashMap<(i64, String), Vec<FileId>>,
    /// How often each class and name has been asked for.
    asked: HashMap<(i64, String), usize>,
    /// How often each text has been hashed, by its own hash.
    hashed: HashMap<u64, usize>,
    given: HashSet<FileId>,
}

impl Ids {
    pub fn new(settings: &ImportSettings) -> Self {
        let mut listed = HashMap::<_, Vec<_>>::default();
        for (id, key) in settings.table.iter().rev() {
            listed.entry(key.clone()).or_default().push(*id);
        }
        Self {
            scheme: settings.scheme,
            listed,
            asked: HashMap::default(),
            hashed: HashMap::default(),
            given: settings.table.keys().copied().collect(),
        }
    }

    pub fn of_assets<'a>(
        &mut self,
        kind: Kind,
        names: impl Iterator<Item = &'a str>,
    ) -> Vec<FileId> {
        names
            .map(|name| self.take_listed(kind, name).unwrap_or_else(|| self.hash(kind, name)))
            .collect()
    }

    /// The id of a GameObject, or of one of its components.
    pub fn of_part(&mut self, kind: Kind, Address { name, path }: &Address) -> FileId {
        self.take_listed(kind, name).unwrap_or_else(|| match (self.scheme, kind) {
            (Scheme::First, _) | (_, Kind::GameObject) => self.hash(kind, path),
            (Scheme::Second, _) => self.hash(kind, &format!("{path}/{kind}")),
        })
    }

    /// A name that comes again is listed again, or else with a number.
    fn take_listed(&mut self, kind: Kind, name: &str) -> Option<FileId> {
        let asked = self.asked.entry((kind as i64, name.into())).or_default();
        let numbered = (*asked > 0).then(|| format!("{name} {asked}"));
        *asked += 1;
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        names.find_map(|name| self.listed.get_mut(&(kind as i64, name))?.pop())
    }

    fn hash(&mut self, kind: Kind, path: &str) -> FileId {
        let text = format!("Type:{kind}->{path}");
        let repeats = self.hashed.entry(xxh64(text.as_bytes(), 0)).or_default();
        loop {
            let id = FileId(xxh64(format!("{text}{repeats}").as_bytes(), 0) as i64);
            *repeats += 1;
            if self.given.insert(id) {
                return id;
            }
        }
    }
}

/// Each id's place in a list. A counted id that the table lacks, as when the `.meta` file is lost,
/// leads to the asset that Unity would have given it to.
pub fn places(kind: Kind, ids: &[FileId], settings: &ImportSettings) -> HashMap<FileId, usize> {
    let counted =
        (0..ids.len()).map(|at| (FileId(kind as i64 * IDS_PER_CLASS + 2 * at as i64), at));
    let unlisted = counted.filter(|(id, _)| !settings.table.contains_key(id));
    unlisted.chain(ids.iter().copied().zip(0..)).collect()
}
