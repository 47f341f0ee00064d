//! `assess image`: the images that forms can show. They belong to the whole workspace.

use std::collections::BTreeSet;
use std::time::Duration;

use formgate_base::{Error, Result, command, text};
use formgate_db::{Store, Tx, Word};
use formgate_gate::{Effect, Impact};
use formgate_guard::clock::ago;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Action, Actor, Permitted, Query, members};
use formgate_model::{App, FileRef, ImagePath};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::state::{Context, Forms};

pub const MAX_BYTES: usize = 1 << 20;
const MAX_IMAGES: u64 = 1_000;
/// How long an upload waits for the command that adds it.
const STAGED_FOR: Duration = Duration::from_hours(1);

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ImageView {
    pub path: ImagePath,
    pub name: String,
    pub bytes: u64,
}

/// Add a PNG, JPEG, GIF or WebP image of up to 1 MiB, for a logo or for Markdown. Its bytes come by
/// the CLI, or by POST /api/v1/images.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    /// What the list calls it; the file's name by default
    name: Option<String>,
    /// The path of bytes that were just uploaded. The CLI and the route give it
    path: Option<String>,
}

/// Stores an image out of sight, until [`Add`] names it. A token's is not stored, and that command
/// refuses it.
pub fn stage(forms: &Forms, actor: &Actor, bytes: &[u8]) -> Result<Option<ImagePath>> {
    if !actor.is_owner() {
        return Ok(None);
    }
    check_size(bytes.len() as u64)?;
    let path = ImagePath::of(bytes, &hex::encode(Sha256::digest(bytes)))?;
    let sql = "INSERT INTO images (path, at, bytes) VALUES (?1, ?2, ?3) ON CONFLICT (path) DO UPDATE SET at = ?2";
    let guard = &forms.guard;
    guard.store().write_concurrently(|tx| tx.run(sql, &[&Word(&path), &guard.now(), &bytes]))?;
    Ok(Some(path))
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES as u64 {
        return Err(Error::too_large("An image takes at most 1 MiB")
            .hint("scale it down: a form is 640 pixels wide"));
    }
    Ok(())
}

/// For anyone who has its path.
pub fn read(forms: &Forms, path: &ImagePath) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT bytes FROM images WHERE path = ?1 AND name IS NOT NULL";
    Ok(forms.guard.store().for_respondents().read_briefly(|tx| tx.optional(sql, &[&Word(path)]))?)
}

impl Command for Add {
    const PATH: &str = "assess image add";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--name Logo";
    type Output = ImageView;
}

impl Action<Forms> for Add {
    type Plan = ImageView;

    fn plan(&self, cx: &Context<'_>) -> Result<(ImageView, Impact)> {
        let no_bytes = || {
            Error::invalid("No image came with this command")
                .hint("use `formgate image add FILE --owner`, or POST /api/v1/images")
        };
        let path: ImagePath = self.path.as_deref().ok_or_else(no_bytes)?.parse()?;
        let bytes = cx
            .tx
            .optional(&format!("SELECT {SIZE} FROM images WHERE path = ?1"), &[&Word(&path)])?;
        if cx.tx.one::<u64>("SELECT COUNT(name) FROM images", &[])? >= MAX_IMAGES {
            return Err(Error::conflict(format!("There can be at most {MAX_IMAGES} images"))
                .hint(text![command("image remove"), " makes room"]));
        }
        let name = FileRef::clean_name(self.name.as_deref().unwrap_or("image"));
        Ok((ImageView { path, name, bytes: bytes.ok_or_else(no_bytes)? }, Impact::default()))
    }

    fn apply(&self, _: &Context<'_>, plan: Permitted<'_, ImageView>) -> Result<Outcome<ImageView>> {
        let (image, tx) = plan.open();
        tx.run("UPDATE images SET name = ?2 WHERE path = ?1", &[&Word(&image.path), &image.name])?;
        let message =
            format!("Added the image {0}. In Markdown, write ![what it shows]({0}).", image.path);
        Ok(Outcome::new(image).say(message))
    }
}

/// Delete an image. A form that shows it then shows its alt text, until the same file is added again.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    /// The image's path
    path: String,
}

impl Command for Remove {
    const PATH: &str = "assess image remove";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--path /images/3f9c2a7be01d45c8a96b0e17.png";
    type Output = ImageView;
}

impl Action<Forms> for Remove {
    type Plan = ImageView;

    fn plan(&self, cx: &Context<'_>) -> Result<(ImageView, Impact)> {
        let path: ImagePath = self.path.parse().map_err(|error: Error| error.in_flag("path"))?;
        let image = list(cx.tx)?.into_iter().find(|image| image.path == path);
        let image = image.ok_or_else(|| Error::not_found(format!("There is no image {path}")))?;
        Ok((image, Impact::default()))
    }

    fn apply(&self, _: &Context<'_>, plan: Permitted<'_, ImageView>) -> Result<Outcome<ImageView>> {
        let (image, tx) = plan.open();
        tx.run("DELETE FROM images WHERE path = ?1", &[&Word(&image.path)])?;
        let message = format!("Removed the image {}.", image.path);
        Ok(Outcome::new(image).say(message))
    }
}

/// List the images that an owner has uploaded. Give a path to --logo, or write `![description](PATH)` in Markdown.
#[derive(Deserialize, JsonSchema)]
pub struct List {}

impl Command for List {
    const PATH: &str = "assess image list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "";
    type Output = Vec<ImageView>;

    fn layout(images: &Self::Output) -> Vec<Block> {
        layout::table(images, |it| members!(it => name, path, bytes))
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        Ok(Outcome::new(list(cx.tx)?))
    }
}

/// A warning for each image that `after` newly shows, and that this server does not have.
pub(crate) fn warn_of_missing(tx: &Tx, before: Option<&App>, after: &App) -> Result<Vec<String>> {
    let mut new = shown_by(after);
    if let Some(before) = before.filter(|_| !new.is_empty()) {
        new = &new - &shown_by(before);
    }
    if !new.is_empty() {
        new = &new - &list(tx)?.into_iter().map(|image| image.path).collect();
    }
    let warning = |path| {
        format!(
            "Warning: there is no image {path}, so only its alt text is shown until an owner uploads it."
        )
    };
    Ok(new.iter().map(warning).collect())
}

/// Deletes the uploads that were never added.
pub(crate) fn tidy(store: &Store, now: Timestamp) -> Result<()> {
    const STALE: &str = "FROM images WHERE name IS NULL AND at < ?1";
    let before = ago(now, STAGED_FOR);
    for path in store.read(|tx| tx.all::<String>(&format!("SELECT path {STALE}"), &[&before]))? {
        store.write_concurrently(|tx| {
            tx.run(&format!("DELETE {STALE} AND path = ?2"), &[&before, &path])
        })?;
    }
    Ok(())
}

const SIZE: &str = "CAST(LENGTH(bytes) AS BIGINT)";

/// Newest first.
fn list(tx: &Tx) -> Result<Vec<ImageView>> {
    let sql =
        format!("SELECT path, name, {SIZE} FROM images WHERE name IS NOT NULL ORDER BY at DESC");
    let rows = tx.all(&sql, &[])?.into_iter();
    Ok(rows.map(|(Word(path), name, bytes)| ImageView { path, name, bytes }).collect())
}

fn shown_by(app: &App) -> BTreeSet<ImagePath> {
    let texts = app.templates_with(ImagePath::FOLDER).into_iter();
    let logo = app.settings.logo.iter().map(|logo| logo.image.clone());
    texts.flat_map(|template| ImagePath::in_markdown(template.text)).chain(logo).collect()
}
