//! What the client says it can do, and what the server offers it.

use serde_json::Value;
use tower_lsp::lsp_types::*;

use super::requests::semantic_tokens::LEGEND;
use super::requests::{code_action, execute_command};
use crate::assist::Class;

/// The client's capabilities that make a difference here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub action_kinds: bool,
    /// Whether a code action has to be a command, for which the server then sends the edit.
    pub actions_are_commands: bool,
    pub preferred_actions: bool,
    pub versioned_edits: bool,
    pub related_information: bool,
    /// Whether Markdown is its first choice for a hover, if it states any.
    pub markdown_hovers: Option<bool>,
    pub markdown_completions: bool,
    pub nested_symbols: bool,
    pub max_folds: Option<usize>,
    /// Which of the legend's types it knows.
    pub token_types: [bool; Class::ALL.len()],
    pub progress: bool,
    pub refreshed_hints: bool,
    pub refreshed_tokens: bool,
    pub pulled_settings: bool,
    pub registered_settings: bool,
    pub registered_watchers: bool,
}

impl Abilities {
    pub fn of(client: &Value) -> Self {
        let at = |path: &str| client.pointer(path).unwrap_or(&Value::Null);
        let has = |path: &str| at(path) == true;
        let token_types = at("/textDocument/semanticTokens/tokenTypes").as_array();
        let action_kinds = at("/textDocument/codeAction/codeActionLiteralSupport").is_object();
        Self {
            action_kinds,
            actions_are_commands: !action_kinds && has("/workspace/applyEdit"),
            preferred_actions: has("/textDocument/codeAction/isPreferredSupport"),
            versioned_edits: has("/workspace/workspaceEdit/documentChanges"),
            related_information: has("/textDocument/publishDiagnostics/relatedInformation"),
            markdown_hovers: at("/textDocument/hover/contentFormat/0")
                .as_str()
                .map(|kind| kind == "markdown"),
            markdown_completions: at(
                "/textDocument/completion/completionItem/documentationFormat/0",
            ) == "markdown",
            nested_symbols: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            max_folds: at("/textDocument/foldingRange/rangeLimit")
                .as_u64()
                .map(|limit| limit as usize),
            token_types: LEGEND.map(|ours| {
                token_types.is_none_or(|theirs| theirs.contains(&ours.as_str().into()))
            }),
            progress: has("/window/workDoneProgress"),
            refreshed_hints: has("/workspace/inlayHint/refreshSupport"),
            refreshed_tokens: has("/workspace/semanticTokens/refreshSupport"),
            pulled_settings: has("/workspace/configuration"),
            registered_settings: has("/workspace/didChangeConfiguration/dynamicRegistration"),
            registered_watchers: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
        }
    }
}

pub fn offer(client: Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(TextDocumentSyncSaveOptions::Supported(true)),
        ..Default::default()
    };
    let actions = CodeActionOptions {
        code_action_kinds: Some(vec![CodeActionKind::QUICKFIX, code_action::FIX_ALL]),
        ..Default::default()
    };
    let commands = ExecuteCommandOptions {
        commands: vec![execute_command::APPLY_EDIT.into()],
        ..Default::default()
    };
    let completion =
        CompletionOptions { trigger_characters: Some(vec![" ".into()]), ..Default::default() };
    let tokens = SemanticTokensOptions {
        legend: SemanticTokensLegend { token_types: LEGEND.into(), token_modifiers: Vec::new() },
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: Some(PositionEncodingKind::UTF16),
        text_document_sync: Some(sync.into()),
        code_action_provider: Some(if client.action_kinds { actions.into() } else { true.into() }),
        execute_command_provider: client.actions_are_commands.then_some(commands),
        hover_provider: Some(true.into()),
        completion_provider: Some(completion),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens.into()),
        document_formatting_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}
