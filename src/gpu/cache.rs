//! GPU objects kept by description, and dropped once no frame has used them for a while.

use std::cell::{Cell, RefCell};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ahash::HashMap;

/// Long enough that flipping a control back and forth finds its pipelines still there.
const FRAMES_KEPT: u64 = 120;

pub struct Cache<K, V> {
    entries: RefCell<HashMap<K, (V, u64)>>,
    frame: Cell<u64>,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { entries: RefCell::default(), frame: Cell::new(0) }
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(key).or_insert_with_key(|key| (make(key), 0));
        entry.1 = self.frame.get();
        entry.0.clone()
    }

    pub fn contains(&self, key: &K) -> bool {
        self.entries.borrow().contains_key(key)
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.entries.borrow().len()
    }

    pub fn has_key(&self, is_it: impl Fn(&K) -> bool) -> bool {
        self.entries.borrow().keys().any(is_it)
    }

    pub fn next_frame(&self) {
        self.frame.set(self.frame.get() + 1);
        self.entries.borrow_mut().retain(|_, (_, used)| *used + FRAMES_KEPT > self.frame.get());
    }
}

/// Compares by address. Holding the `Arc` keeps that address from being given to something else.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for Same<T> {}

impl<T> Hash for Same<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
