//! What Cargo cannot work out by itself.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    // `include_dir!` alone does not notice that a lesson file has been added.
    println!("cargo::rerun-if-changed=lessons");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // naga recurses once for each level of a shader's nesting, and the usual 1 MB ends near 30.
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
        // Trunk puts no hash into the names of a worker's files. The page asks for the importer by
        // this one, and checks it, since a tab may stay open while a new release is published.
        let mut release = DefaultHasher::new();
        for source in ["src", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={source}");
            hash_content(Path::new(source), &mut release)?;
        }
        println!("cargo::rustc-env=WHYPIXEL_RELEASE={:016x}", release.finish());
    }
    Ok(())
}

fn hash_content(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        hasher.write(&fs::read(path)?);
    } else if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().try_for_each(|path| hash_content(path, hasher))?;
    }
    Ok(())
}
