//! The list of games. Each is one folder here, and one line below.

pub(crate) mod fight;

/// Declares each game's module, and lists the `GAME` of each.
macro_rules! games {
    ($($folder:ident,)*) => {
        $(pub mod $folder;)*

        pub(crate) const GAMES: &[crate::app::Game] = &[$($folder::GAME),*];
    };
}

games! {
    battle,
    weapons,
    giraffe,
    duel,
}
