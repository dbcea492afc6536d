//! What the core has to say, as data. `messages` turns it into sentences.

use super::{
    piece::{Piece, Placed, Side, Wing},
    square::Square,
    text::SHOWN_CHARS,
};

/// One thing to say: a stable name, and the facts that fill its sentence.
pub trait Statement {
    /// Every name that [`id`](Self::id) can give.
    #[cfg(feature = "internals")]
    fn ids() -> &'static [&'static str]
    where
        Self: Sized;

    fn id(&self) -> &'static str;

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)>;
}

/// A move in English SAN, to be shown in the reader's own letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct San(pub String);

/// Text that a caller sent, to be shown quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed(pub String);

impl Typed {
    /// Keeps what is shown of `text`, and one character more, which tells that it goes on.
    pub fn new(text: &str) -> Self {
        Self(text.chars().take(SHOWN_CHARS + 1).collect())
    }
}

macro_rules! facts {
    ($($(#[$doc:meta])* $kind:ident($type:ty)),+ $(,)?) => {
        pub enum Fact<'a> {
            /// A whole sentence within this one.
            Statement(&'a dyn Statement),
            /// A statement without its capital and full stop.
            Phrase(&'a dyn Statement),
            /// Listed with "and".
            Phrases(Vec<&'a dyn Statement>),
            $($(#[$doc])* $kind(&'a $type)),+
        }

        $(impl<'a> From<&'a $type> for Fact<'a> {
            fn from(value: &'a $type) -> Self {
                Self::$kind(value)
            }
        })+
    };
}

facts! {
    Text(String),
    Typed(Typed),
    Number(i32),
    Piece(Piece),
    Side(Side),
    Wing(Wing),
    Square(Square),
    Move(San),
    /// Listed with "and".
    Pieces(Vec<Placed>),
    /// Listed with "or", unless the sentence's `join` attribute names another word.
    Squares(Vec<Square>),
    /// Listed with "or".
    Moves(Vec<San>),
}

/// Declares an enum that is a [`Statement`]. Each case has its name in the catalogues, and each
/// field is a variable there. The cases may be grouped by a coarser kind.
macro_rules! statements {
    (
        $(#[$doc:meta])*
        pub enum $name:ident, by $method:ident: $coarse:ident {
            $($kind:ident => { $($case:ident = $id:literal $({ $($field:ident: $type:ty),+ })?,)+ })+
        }
    ) => {
        statements! {
            $(#[$doc])*
            pub enum $name { $($($case = $id $({ $($field: $type),+ })?,)+)+ }
        }

        impl $name {
            pub fn $method(&self) -> $coarse {
                match self {
                    $($(Self::$case { .. })|+ => $coarse::$kind,)+
                }
            }
        }
    };
    (
        $(#[$doc:meta])*
        pub enum $name:ident { $($case:ident = $id:literal $({ $($field:ident: $type:ty),+ })?,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $name {
            $($case $({ $($field: $type),+ })?,)+
        }

        impl $crate::core::facts::Statement for $name {
            #[cfg(feature = "internals")]
            fn ids() -> &'static [&'static str] {
                &[$($id,)+]
            }

            fn id(&self) -> &'static str {
                match self {
                    $(Self::$case { .. } => $id,)+
                }
            }

            fn facts(&self) -> Vec<(&'static str, $crate::core::facts::Fact<'_>)> {
                match self {
                    $(Self::$case $({ $($field),+ })? => {
                        vec![$($((stringify!($field), $field.into())),+)?]
                    })+
                }
            }
        }
    };
}

pub(crate) use statements;
