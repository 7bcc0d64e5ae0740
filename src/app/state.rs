//! What the games keep from one screen to the next, in types of their own.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
};

use crate::ui::{Job, Waker};

type Value = Box<dyn Any + Send>;

/// At most one value of each type, kept until the arcade quits. A game declares a type, such as
/// `struct LastFighters(Pair)`, and any of its screens can `set` and `get` it.
#[derive(Default)]
pub struct GameState {
    values: HashMap<TypeId, Value>,
    loading: HashMap<TypeId, Job<Value>>,
}

impl GameState {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.values.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// Replaces the value of its type, and cancels any `load` of that type, which would be older.
    pub fn set<T: Any + Send>(&mut self, value: T) {
        self.loading.remove(&TypeId::of::<T>());
        self.values.insert(TypeId::of::<T>(), Box::new(value));
    }

    pub fn take<T: Any>(&mut self) -> Option<T> {
        let value = self.values.remove(&TypeId::of::<T>())?;
        value.downcast().ok().map(|boxed| *boxed)
    }

    /// Calls `read` on another thread. When it returns, its value is set, and every open screen
    /// gets `Event::Loaded`.
    pub fn load<T: Any + Send>(
        &mut self,
        waker: &Waker,
        read: impl FnOnce() -> T + Send + 'static,
    ) {
        let job = Job::<Value>::start(waker, false, |reporter| reporter.report(Box::new(read())));
        self.loading.insert(TypeId::of::<T>(), job);
    }

    /// Sets the values whose loads have finished, and returns whether there were any.
    pub(super) fn collect_loaded(&mut self) -> bool {
        let mut has_loaded = false;
        for (&type_id, job) in &self.loading {
            if let Some(value) = job.latest() {
                self.values.insert(type_id, value);
                has_loaded = true;
            }
        }
        has_loaded
    }
}
