//! What is known of an example: whether its source can be trusted, and which piece it is about.

use crate::claim::Scope;
use crate::question::{NamedPiece, Subject};
use crate::read::foreign::doubt::{Doubt, ensure};
use crate::read::foreign::example::{Example, Shape};
use crate::read::foreign::name::Name;

/// An example, and what is known apart from it.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub text: &'a str,
    pub example: &'a Example,
    /// What its function, key or table is called.
    pub name: Option<Name>,
    pub scope: &'a Scope,
    /// The settings name its function or its shape, so the words in it are not questioned.
    pub is_vouched: bool,
}

impl Evidence<'_> {
    /// Whether the answer comes from something that can be trusted to answer a question of ours.
    pub fn trust(&self) -> Result<(), Doubt> {
        let Self { example, scope, .. } = *self;
        if let Err(doubt @ (Doubt::Partial | Doubt::UnknownShape)) = example.answer {
            return Err(doubt);
        }
        if self.is_vouched {
            return Ok(());
        }
        if let (Some(source), Some(name)) = (example.source, self.name) {
            // No position changes the colour of a cell, and a FEN among the arguments is the position.
            let asks_colour =
                scope.ask.get().is_some_and(|it| it.ask.words().subject == Subject::Board);
            let is_free = asks_colour || example.arguments.position.is_some();
            ensure(!source.has_state || is_free, Doubt::Owned(source.name))?;
            if example.shape == Shape::Record {
                let is_asked = example.arguments.ask.is_some() || !scope.ask.is_unset();
                return ensure(name.is_plain || is_asked, Doubt::OddLabel(source.name));
            }
            ensure(name.is_plain, Doubt::OddName(source.name))?;
            let may_be_variables = example.shape == Shape::Call && example.arguments.is_bare;
            ensure(!may_be_variables, Doubt::Variables(source.name))?;
        }
        Ok(())
    }

    /// The piece of an argument, else of the settings, else of the name.
    pub(super) fn piece(&self) -> Result<Option<NamedPiece>, Doubt> {
        let arguments = &self.example.arguments;
        let owner = self.example.source.and_then(|source| source.owner);
        let owner = owner.map(|owner| Name::read(owner.of(self.text)));
        let named = [self.name, owner]
            .into_iter()
            .flatten()
            .find_map(|name| Some(NamedPiece { side: name.side, ..name.role?.into() }));
        let is_record = self.example.shape == Shape::Record;
        let labelled = if is_record { arguments.labelled.map(NamedPiece::from) } else { None };
        let given = arguments.piece.map(|piece| piece.value);
        let Some(mut piece) = given.or(self.scope.piece.get().copied()).or(named).or(labelled)
        else {
            return Ok(None);
        };
        piece.side = arguments.side.or(piece.side);
        let agrees = named.is_none_or(|named| {
            named.kind == piece.kind && named.side.is_none_or(|side| side == piece.side_or_white())
        }) && arguments.labelled.is_none_or(|role| Some(role) == piece.role());
        ensure(agrees || self.is_vouched, Doubt::OtherPiece)?;
        Ok(Some(piece))
    }
}
