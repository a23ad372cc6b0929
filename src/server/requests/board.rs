//! `movecheck/board`: the picture for a panel beside the text.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextEdit};

use crate::assist::{self, Row, Topic, scene};
use crate::server::snapshot::Snapshot;

pub const METHOD: &str = "movecheck/board";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocumentIdentifier,
    position: Position,
    format: Option<Format>,
    theme: Option<Theme>,
    flipped: Option<bool>,
    step: Option<usize>,
    toggle: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Svg,
    Text,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    Dark,
    Light,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    subject: &'static str,
    version: i32,
    range: Range,
    caption: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    step: usize,
    steps: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    step_range: Option<Range>,
    #[serde(flatten)]
    picture: Picture,
    editable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    edits: Option<Vec<TextEdit>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Picture {
    Image { svg: String },
    Text { rows: Vec<Vec<Chunk>>, legend: Vec<Vec<Chunk>> },
}

#[derive(Serialize)]
struct Chunk {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<&'static str>,
}

pub fn answer(snapshot: &Snapshot, params: &Params) -> Option<Board> {
    let (source, buffer) = (snapshot.source(), &snapshot.document.buffer);
    let offset = buffer.offset(params.position);
    let mut scene = scene(source, offset, params.step, &mut |search| snapshot.outcome(search))?;
    scene.diagram.flipped = params.flipped.unwrap_or_default();
    let diagram = &scene.diagram;
    let picture = match (params.format, params.theme) {
        (Some(Format::Text), _) => {
            Picture::Text { rows: chunks(diagram.rows()), legend: chunks(diagram.legend_rows()) }
        }
        (_, Some(Theme::Light)) => Picture::Image { svg: diagram.panel_svg(assist::Theme::Light) },
        _ => Picture::Image { svg: diagram.panel_svg(assist::Theme::Dark) },
    };
    let toggled = |name: &str| Some(scene.list.as_ref()?.toggle(source, diagram.cell_named(name)?));
    let edits = params.toggle.as_ref().map(|name| buffer.edits(&toggled(name).unwrap_or_default()));
    Some(Board {
        subject: match scene.topic {
            Topic::Claim => "claim",
            Topic::Position => "position",
            Topic::Board => "board",
        },
        version: snapshot.document.version,
        range: buffer.range(scene.span),
        caption: scene.caption,
        note: scene.note,
        step: scene.steps.shown,
        steps: scene.steps.total,
        step_range: scene.steps.span.map(|span| buffer.range(span)),
        picture,
        editable: scene.list.is_some(),
        edits,
    })
}

fn chunks(rows: Vec<Row>) -> Vec<Vec<Chunk>> {
    let convert = |row: Row| row.into_iter().map(|it| Chunk { text: it.text, style: it.style });
    rows.into_iter().map(|row| convert(row).collect()).collect()
}
