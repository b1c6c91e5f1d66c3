//! Messages about input that is past one of the limits in `docs/limits.md`.

problems! {
    pub enum TooMuch {
        Text { megabytes: usize } = Limit =>
            "This file is longer than {megabytes} MB, which is all that whypixel reads.", "这个文件超过了 {megabytes} MB，whypixel 不读取更长的文件。";
        Blocks { most: usize } = Limit =>
            "whypixel reads at most {most} SubShaders and passes from one file.",
            "whypixel 从一个文件中最多读取 {most} 个 SubShader 和 Pass。";
        Entries { most: usize } = Limit =>
            "whypixel reads at most {most} properties, tags and commands from one file.",
            "whypixel 从一个文件中最多读取 {most} 个属性、标签和命令。";
        Tables { key: &'static str, most: usize } = Limit =>
            "A scene may have at most {most} of `[[{key}]]`.", "一个场景最多只能有 {most} 个 `[[{key}]]`。";
        Draws { most: usize } = Limit =>
            "With this object, the frame could take more than {most} draws. An add pass is drawn for each per-pixel light, and each caster for each shadow map.",
            "加上这个对象，这一帧的绘制次数可能超过 {most}。附加 Pass 要为每个逐像素光源绘制一次，每个投影对象要为每张阴影贴图绘制一次。";
        Triangles { millions: usize } = Limit =>
            "With this object, the frame could draw more than {millions} million triangles, counting every pass and shadow.",
            "加上这个对象，这一帧绘制的三角形可能超过 {millions} 百万个（计入所有 Pass 和阴影）。";
        Materials { megabytes: usize } = Limit =>
            "With this one, the frame's materials take more than {megabytes} MB. Each object and effect holds a value for every property of its shader.",
            "加上这一个，这一帧的材质将占用超过 {megabytes} MB。每个对象和效果都要为其着色器的每个属性保存一个值。";
        Name { bytes: usize } = Limit =>
            "A shader's name may be at most {bytes} bytes long.", "着色器的名称最长为 {bytes} 字节。";
        Unlisted { count: usize } = Limit =>
            "This file has {count} more problems, which are not listed. Fix the others first.", "这个文件还有 {count} 个问题没有列出。请先修正已列出的问题。";
        ShadowMaps { megabytes: usize } = Limit =>
            "The shadow maps and screen-space shadow textures of this frame would take more than {megabytes} MB. Lower `shadow_resolution`, or give fewer lights shadows.",
            "这一帧的阴影贴图和屏幕空间阴影贴图将占用超过 {megabytes} MB。请降低 `shadow_resolution`，或减少带阴影的光源。";
    }
}
