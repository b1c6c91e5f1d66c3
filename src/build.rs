//! What Cargo cannot work out by itself.

fn main() {
    // `include_dir!` alone does not notice that a lesson file has been added.
    println!("cargo::rerun-if-changed=lessons");
    // naga recurses once for each level of a shader's nesting, and the usual 1 MB ends near 30.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
    }
}
