//! Surveying a text in pieces for a setting that it lacks, and telling each piece the result.

use std::ops::ControlFlow;

use super::merged::suspects;
use super::pass::{AHEAD, Placed};
use super::run::{Brief, read_piece, text};
use super::subject::Subject;
use crate::check::premise::{Blame, Cause, Glances, Site, Survey, Surveyed, Suspects, glances};
use crate::ordered::in_order;
use crate::read::Sink;
use crate::text::Span;

/// One for each piece, or none if no setting seems to be missing.
pub fn briefs<T: Send + Sync>(subject: Subject, pieces: &[Placed<T>]) -> Vec<Brief> {
    if !pieces.iter().any(|piece| piece.run.found.may_lack_a_setting)
        && !suspects(pieces).iter().any(Suspects::point_at_a_setting)
    {
        return Vec::new();
    }
    let unseen: Vec<_> = pieces.iter().filter(|it| it.run.glances.get().is_none()).collect();
    let glance = |piece| _ = glances_of(subject, piece);
    _ = in_order(unseen.into_iter(), AHEAD, glance, ControlFlow::<()>::Continue);
    let mut survey = Survey::default();
    for (index, piece) in pieces.iter().enumerate() {
        if survey.add(index, glances_of(subject, piece)) {
            let (text, _) = text(subject, &piece.extent, &piece.run.inputs);
            survey.sample(index, text, |text, sink| read_again(subject, piece, text, sink));
        }
    }
    let surveyed = survey.conclude();
    if surveyed.settings.is_empty() && surveyed.pieces.is_empty() {
        return Vec::new();
    }
    (0..pieces.len()).map(|index| brief(subject, pieces, index, &surveyed)).collect()
}

fn glances_of<'a, T>(subject: Subject, piece: &'a Placed<T>) -> &'a Glances {
    piece.run.glances.get_or_init(|| {
        let (text, _) = text(subject, &piece.extent, &piece.run.inputs);
        glances(&text, |sink| read_again(subject, piece, &text, sink))
    })
}

fn read_again<T>(subject: Subject, piece: &Placed<T>, text: &str, sink: &mut Sink<'_>) {
    read_piece(text, piece.run.body, subject.kind, &piece.run.inputs.handover, sink);
}

fn brief<T>(subject: Subject, pieces: &[Placed<T>], index: usize, surveyed: &Surveyed) -> Brief {
    let mut brief = Brief::default();
    brief.causes.pieces.clone_from(&surveyed.pieces);
    let body = pieces[index].run.body;
    let mut lead_in = |Site { piece, span }: Site| {
        if piece == index {
            return span;
        }
        let origin = pieces[piece].placement.span(span);
        brief.appendix.push('\n');
        let start = body.end() + brief.appendix.len();
        brief.origins.push((start, origin.start()));
        brief.appendix += &subject.text.slice(origin.range());
        Span::new(start, start + span.len())
    };
    let groups = glances_of(subject, &pieces[index]).keys();
    let causes = groups.filter_map(|group| {
        let Cause { premise, is_confirmed, blame } = *surveyed.settings.get(group)?;
        let blame = blame
            .filter(|blame| blame.question.piece == index)
            .map(|blame| Blame { lead_in: lead_in(blame.lead_in), question: blame.question.span });
        Some((*group, Cause { premise, is_confirmed, blame }))
    });
    brief.causes.settings = causes.collect();
    brief
}
