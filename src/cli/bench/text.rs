//! What `whypixel bench` prints.

messages! {
    pub enum BenchLine {
        Adapter { name: String, width: u32, height: u32 } => "{name}, {width}x{height}", "{name}，{width}x{height}";
        NoSuchStep { prefix: String } =>
            "No step's name begins with `{prefix}`. A name is LESSON/STEP, such as depth-test/bubble.",
            "没有名称以 `{prefix}` 开头的步骤。名称的形式是 LESSON/STEP，例如 depth-test/bubble。";
        Frame { name: String, draws: usize, triangles: usize, frame: String, fragments: usize, history: String } =>
            "{name}: {draws} draws of {triangles} triangles in {frame} ms; a history of {fragments} fragments in {history} ms",
            "{name}：{draws} 次绘制（{triangles} 个三角形）用时 {frame} ms；{fragments} 个片元的历史用时 {history} ms";
        Search { name: String, draws: usize, first: String, tried: usize, all: String } =>
            "{name}, {draws} draws: the first remedy in {first} ms; all {tried} edits tried in {all} ms",
            "{name}，{draws} 次绘制：第一个解决办法用时 {first} ms；试完全部 {tried} 处修改用时 {all} ms";
        FruitlessSearch { name: String, draws: usize, tried: usize, all: String } =>
            "{name}, {draws} draws: no remedy; all {tried} edits tried in {all} ms",
            "{name}，{draws} 次绘制：没有解决办法；试完全部 {tried} 处修改用时 {all} ms";
        Compile { passes: usize, cold: String, state: String, program: String } =>
            "{passes} lit passes from text to WGSL in {cold} ms; after an edit to render state, {state} ms; to one program, {program} ms",
            "{passes} 个光照 Pass 从文本到 WGSL 用时 {cold} ms；修改渲染状态后 {state} ms；修改一个程序后 {program} ms";
        Import { objects: usize, materials: usize, convert: String, open: String } =>
            "A Unity scene of {objects} objects and {materials} materials: converted in {convert} ms; from its files to its picture in {open} ms",
            "有 {objects} 个对象和 {materials} 个材质的 Unity 场景：转换用时 {convert} ms；从文件到画面用时 {open} ms";
        ImportInstances { objects: usize, materials: usize, convert: String, open: String } =>
            "A Unity scene of {objects} prefab instances and {materials} materials: converted in {convert} ms; from its files to its picture in {open} ms",
            "有 {objects} 个预制件实例和 {materials} 个材质的 Unity 场景：转换用时 {convert} ms；从文件到画面用时 {open} ms";
        Growth { of: String, from: usize, to: usize, time: String, memory: String } =>
            "{of}, {from} to {to}: {time}× the time, {memory}× the memory",
            "{of}，从 {from} 到 {to}：时间为 {time}×，内存为 {memory}×";
    }
}
