//! The words of the source editor.

messages! {
    pub enum Editing {
        Undo => "Undo", "撤销";
        Redo => "Redo", "重做";
        File => "File", "文件";
        Generated => "Generated from it, to read", "由它生成的代码（只读）";
        Passes => "The surface shader's passes", "表面着色器展开后的 Pass";
        Wgsl { pass: usize, variant: String } => "WGSL, pass {pass}: {variant}", "WGSL，Pass {pass}：{variant}";
        Remove { file: String } => "Remove {file}, which nothing uses", "移除未使用的 {file}";
        BackToSource => "Back to the source", "回到源码";
        WayOut => "Esc, then Tab, to leave", "先按 Esc 再按 Tab 可离开";
        Find => "Find", "查找";
        Found { number: usize, count: usize } => "{number} of {count}", "{number} / {count}";
        NotFound => "none", "无";
        NextMatch => "Next match", "下一处";
        PreviousMatch => "Previous match", "上一处";
        CloseFind => "Stop finding", "关闭查找";
        Errors => "Errors on line", "错误所在行";
        Warnings => "Warnings on line", "警告所在行";
    }

    pub enum Menu {
        Holding { name: String, value: String } => "{name}: {value}", "{name}：{value}";
    }
}
