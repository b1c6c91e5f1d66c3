//! Opening a Unity project.

messages! {
    pub enum Import {
        Stopped =>
            "The import stopped on a fault of whypixel's own. Nothing has changed.",
            "导入因 whypixel 自身的故障而中止。没有任何内容被改动。";
    }
}
