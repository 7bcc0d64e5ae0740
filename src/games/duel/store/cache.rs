//! A copy of each record in the games' state, so that drawing a frame reads no file.

use crate::app::{
    Context, Notice,
    files::{
        FileError,
        records::{self, Record},
    },
};

/// What the file of `R` held when it was last read.
struct Cached<R>(Result<Option<R>, FileError>);

/// The record, unless it has no file or the file can't be read.
pub fn cached<R: 'static>(context: &Context) -> Option<&R> {
    context.state.get::<Cached<R>>()?.0.as_ref().ok()?.as_ref()
}

pub fn read_error<R: 'static>(context: &Context) -> Option<&FileError> {
    context.state.get::<Cached<R>>()?.0.as_ref().err()
}

/// Reads the file again, since another arcade may have changed it.
pub fn reload<R: Record + Send + 'static>(context: &mut Context) -> Option<&R> {
    let read = context.folders.as_ref().map_or(Ok(None), records::read::<R>);
    context.state.set(Cached(read));
    cached(context)
}

/// [`records::update`], with the cache brought up to date. If it fails, it gives a notice that
/// starts with `consequence`, and returns `None`.
pub fn update<R: Record + Send + 'static>(
    context: &mut Context,
    consequence: &str,
    change: impl FnOnce(Option<R>) -> Option<R>,
) -> Option<bool> {
    let result = context.save(consequence, |folders| records::update(folders, change));
    reload::<R>(context);
    result.map_err(|error| context.notify(Notice::Once(error))).ok()
}
