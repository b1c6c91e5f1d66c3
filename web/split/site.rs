//! The site as Trunk has built it, before it is moved into place.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

const PAGE: &str = "index.html";
/// What stands in `web/index.html` where the parts are to be listed.
const NO_PARTS: &str = r#"type="application/json">[]<"#;

pub struct Site {
    folder: PathBuf,
    page: String,
    /// The name of the app's WebAssembly.
    program: String,
}

impl Site {
    pub fn open(folder: PathBuf) -> Result<Self> {
        let page = fs::read_to_string(folder.join(PAGE))?;
        let program = page.split(['"', '\'', '/']).find(|word| word.ends_with("_bg.wasm"));
        let program = program.context("the page names no WebAssembly")?.to_owned();
        Ok(Self { folder, page, program })
    }

    pub fn program(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.folder.join(&self.program))?)
    }

    /// Puts the first load in the program's place, and lists the parts in the page.
    pub fn replace_program(self, first: &[u8], parts: &[(&str, Vec<u8>)]) -> Result<()> {
        fs::remove_file(self.folder.join(&self.program))?;
        // Trunk's script has a size after the address, to show its progress by.
        let call = format!("{}', ", self.program);
        let size = self.page.split_once(&call).and_then(|(_, after)| after.split(',').next());
        let old_call = format!("{call}{},", size.context("the page does not load its program")?);
        let name = self.write("first", first)?;
        let mut listed = Vec::new();
        for (part, bytes) in parts {
            listed.push(format!("[{part:?},{:?}]", self.write(part, bytes)?));
        }
        let mut page = self.page.clone();
        for (old, new) in [
            (&*old_call, format!("{call}{},", first.len())),
            (&*self.program, name),
            (NO_PARTS, NO_PARTS.replace("[]", &format!("[{}]", listed.join(",")))),
        ] {
            ensure!(page.contains(old), "the page does not have `{old}`");
            page = page.replace(old, &new);
        }
        Ok(fs::write(self.folder.join(PAGE), page)?)
    }

    /// The file's name has a hash of its content, so that no cache answers with another release's.
    fn write(&self, part: &str, bytes: &[u8]) -> Result<String> {
        let mut hash = DefaultHasher::new();
        hash.write(bytes);
        let name = format!("whypixel-{part}-{:016x}.wasm", hash.finish());
        fs::write(self.folder.join(&name), bytes)?;
        Ok(name)
    }
}
