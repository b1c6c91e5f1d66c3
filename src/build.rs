//! What Cargo cannot work out by itself.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io, path};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    embed_lessons()?;
    embed_shaders()?;
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // naga recurses once for each level of a shader's nesting, and the usual 1 MB ends near 30.
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
        if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
            // `web/split` learns from these which function uses which data.
            println!("cargo::rustc-link-arg-bin=whypixel=--emit-relocs");
        }
        // Trunk puts no hash into the names of a worker's files. The page asks for the importer by
        // this one, and checks it, since a tab may stay open while a new release is published.
        let mut release = DefaultHasher::new();
        for source in ["src", "Cargo.lock"] {
            for file in watched_files(source)? {
                release.write(&fs::read(file)?);
            }
        }
        println!("cargo::rustc-env=WHYPIXEL_RELEASE={:016x}", release.finish());
    }
    Ok(())
}

/// A file's path in its table, and its place on disk.
type Row = (String, PathBuf);

/// Writes `FOLDERS`, for `course/lesson/embedded.rs`.
fn embed_lessons() -> Result<()> {
    let mut folders: BTreeMap<String, Vec<Row>> = BTreeMap::new();
    for row in rows("lessons")? {
        if let Some((folder, _)) = row.0.split_once('/') {
            folders.entry(folder.into()).or_default().push(row);
        }
    }
    let mut code = String::new();
    let mut listed = String::new();
    for (name, rows) in folders {
        let order = order(&Path::new("lessons").join(&name).join("lesson.toml"));
        // `web/parts.js` makes the same name from a lesson's id.
        let module = format!("folder_{}", name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"));
        let (chinese, others) = rows.into_iter().partition(|(path, _)| path.ends_with("/zh.md"));
        let tables = table("in_chinese", chinese) + &table("files", others);
        code += &format!("mod {module} {{ use super::Table; {tables} }}\n");
        listed += &format!(
            "Folder {{ name: {name:?}, order: {order:?}, files: {module}::files, chinese: {module}::in_chinese }},"
        );
    }
    write("lessons.rs", &format!("{code} pub static FOLDERS: &[Folder] = &[{listed}];"))
}

/// `whypixel lessons` tells what is wrong with a lesson that has none.
fn order(lesson_file: &Path) -> Option<i64> {
    let table: toml::Table = fs::read_to_string(lesson_file).ok()?.parse().ok()?;
    table.get("order")?.as_integer()
}

/// Writes the tables of `shader/library/built_in.rs`.
fn embed_shaders() -> Result<()> {
    let includes = rows("src/shader/library/includes")?.into_iter();
    let (packages, includes) = includes.partition(|(path, _)| path.starts_with("Packages/"));
    let shaders = table("shaders", rows("src/shader/library/shaders")?);
    write("shaders.rs", &(shaders + &table("includes", includes) + &table("packages", packages)))
}

fn rows(folder: &str) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for file in watched_files(folder)? {
        let names = file.strip_prefix(folder)?.iter().map(|name| name.to_string_lossy());
        rows.push((Vec::from_iter(names).join("/"), path::absolute(file)?));
    }
    rows.sort();
    Ok(rows)
}

/// A function that gives a `base::files::Table`.
fn table(name: &str, rows: Vec<Row>) -> String {
    let row = |(path, file): &Row| format!("({path:?}, include_bytes!({file:?})),");
    format!("pub fn {name}() -> Table {{ &[{}] }}\n", String::from_iter(rows.iter().map(row)))
}

fn write(name: &str, code: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?)
}

/// Every file at or below a path, in order. Cargo runs this script again when one changes.
fn watched_files(path: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={path}");
    files(Path::new(path))
}

fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.is_file().then(|| path.to_owned())));
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}
