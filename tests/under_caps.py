#!/usr/bin/env python3
"""Gives whypixel input far past each limit of docs/limits.md, with its memory and time capped.

Usage, on Linux: tests/under_caps.py target/release/whypixel
"""

import base64
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path

MOST_MEGABYTES = 1024
MOST_SECONDS = 10

OBJECT = "[[object]]\nshader = 'a.shader'\n"


@dataclass
class Case:
    name: str
    # Words that the refusal must have. None if the input is to be cut short, and not refused.
    refusal: str | None
    files: dict[str, str | bytes] = field(default_factory=dict)
    arguments: tuple[str, ...] = ("check", "scene.toml")


def shader(above: str = "", body: str = "return 1;") -> str:
    return (
        'Shader "A" { SubShader { Pass { CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n'
        f"{above}\nfloat4 vert(float4 v : POSITION) : SV_POSITION {{ return UnityObjectToClipPos(v); }}\n"
        f"float4 frag(float4 p : SV_POSITION) : SV_Target {{ {body} }}\nENDCG }} }} }}"
    )


def png(side: int) -> bytes:
    """One bit for each pixel, all black, so that the file is tiny."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(side * (side // 8 + 1)))) + chunk(b"IEND", b"")


def doubling(first: str, each: str, count: int) -> str:
    return "\n".join([first] + [each.format(n=n + 1, before=n) for n in range(count)])


def nested_prefabs(levels: int, copies: int, last: int | None) -> dict[str, str | bytes]:
    """A scene with prefab 1. Prefab n holds copies of prefab n + 1, and the last those of `last`."""

    def holding(inner: int | None, count: int) -> str:
        root = "--- !u!1 &1\nGameObject:\n  m_Name: A\n--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n"
        instance = "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification: {{m_TransformParent: {{fileID: 2}}}}\n  m_SourcePrefab: {{fileID: 1, guid: {:032x}}}\n"
        return root + "".join(instance.format(100 + n, inner) for n in range(count if inner else 0))

    files: dict[str, str | bytes] = {"a.unity": holding(1, 1)}
    for n in range(1, levels + 1):
        files[f"{n}.prefab"] = holding(n + 1 if n < levels else last, copies)
        files[f"{n}.prefab.meta"] = f"guid: {n:032x}\n"
    return files


def cases() -> list[Case]:
    limit = "[limit]"
    includes: dict[str, str | bytes] = {f"{n}.cginc": f'#include "{n + 1}.cginc"\n' * 2 for n in range(30)}
    many_images: dict[str, str | bytes] = {f"{n}.png": png(4096) for n in range(100)}
    globals_of_images = "[globals]\n" + "".join(f"_T{n} = '{n}.png'\n" for n in range(100))
    lamp = "[[light]]\nkind = 'spot'\nrotation = [90, 0, 0]\nshadows = 'hard'\nshadow_resolution = 4096\nrender_mode = 'important'\n"
    link = base64.urlsafe_b64encode(zlib.compress(b" " * (90 << 20), 9)).decode().rstrip("=")
    small = ("--size", "16x16")
    doubtful = 'Shader "A" { SubShader { Pass {\n' + "Conservative True\n" * 4000 + "} } }"
    declaring = 'Shader "A" { Properties {\n' + "".join(f'_Declared{n} ("", Float) = 0\n' for n in range(4000)) + "} SubShader { Pass {} } }"
    keywords = "keywords = [" + "".join(f"'K{n}'," for n in range(100_000)) + "]"
    named = 'Shader "' + "A" * 900_000 + '" { SubShader { Pass {} } }'
    undeclared = "[object.properties]\n" + "".join(f"_Given{n} = 0\n" for n in range(50_000))
    return [
        Case("a shader of 50 MB", limit, {"a.shader": shader("float a;" * (50 << 17))}),
        Case("a scene of 50 MB", limit, {"scene.toml": "#" * (50 << 20)}),
        Case("an include of 50 MB", limit, {"a.shader": shader('#include "0.cginc"'), "0.cginc": "float a;" * (50 << 17)}),
        Case("2^30 includes", limit, {"a.shader": shader('#include "0.cginc"'), "30.cginc": ";", **includes}),
        Case("an include of itself", limit, {"a.shader": shader('#include "0.cginc"'), "0.cginc": '#include "0.cginc"'}),
        Case("2^40 macro expansions", limit, {"a.shader": shader(doubling("#define F0 ;", "#define F{n} F{before} F{before}", 40), "F40 return 1;")}),
        Case("2^40 calls", limit, {"a.shader": shader(doubling("float f0() { return 1; }", "float f{n}() {{ return f{before}() + f{before}(); }}", 40), "return f40();")}),
        Case("100,000 brackets", limit, {"a.shader": shader(body=f"return {'(' * 100_000}1{')' * 100_000};")}),
        Case("100,000 blocks", limit, {"a.shader": shader(body="{" * 100_000 + "}" * 100_000)}),
        Case("100,000 ShaderLab blocks", "a.shader:1:", {"a.shader": 'Shader "A" { ' + "Category { " * 90_000}),
        Case("100,000 TOML brackets", "scene.toml:1:", {"scene.toml": "a = " + "[" * 100_000}),
        Case("2^1000 variants", None, {"a.shader": shader("".join(f"#pragma multi_compile _ K{n}\n" for n in range(1000)))}),
        Case("30,000 objects", limit, {"scene.toml": OBJECT * 30_000}),
        Case("100,000 lights", limit, {"scene.toml": "[[light]]\n" * 100_000}),
        Case("500,000 draws", limit, {"scene.toml": OBJECT * 2000, "a.shader": 'Shader "A" { SubShader { ' + "Pass {}" * 250 + "} }"}),
        Case("8 GB of shadow maps", limit, {"scene.toml": "[[object]]\nshader = 'Diffuse'\n" + lamp * 128}),
        Case("16 cameras of 3,200 objects", limit, {"scene.toml": "[[camera]]\npath = 'urp'\n" * 16 + OBJECT * 3200}),
        Case("3 GB of render textures", limit, {"scene.toml": "".join(f"[[render_texture]]\nname = '{n}'\nsize = [4096, 4096]\nhdr = true\n[[camera]]\ntarget = '{n}'\n" for n in range(16))}),
        Case("5 million triangles", "500000", {"scene.toml": OBJECT + "mesh = 'a.obj'", "a.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n" * 5_000_000}),
        Case("an image 32,768 wide and high", "4096", {"scene.toml": "[globals]\n_T = 'a.png'", "a.png": png(32768)}),
        Case("6 GB of images", "512", {"scene.toml": globals_of_images, **many_images}),
        Case("a picture 100,000 wide and high", "8192", arguments=("render", "scene.toml", "--size", "100000x100000", "-o", "a.png")),
        Case("a link that unpacks to 90 MB", "8 MB", arguments=(f"whypixel:#/share/1/{link}",)),
        Case("4,000 warnings for 2,000 objects", None, {"scene.toml": OBJECT * 2000, "a.shader": doubtful}),
        Case("4,000 properties for 2,000 objects", "64 MB", {"scene.toml": OBJECT * 2000, "a.shader": declaring}),
        Case("100,000 keywords for 250 passes", "64 MB", {"scene.toml": OBJECT + keywords, "a.shader": 'Shader "A" { SubShader {' + "Pass {}" * 250 + "} }"}),
        Case("a name of 900 KB for 2,000 objects", "1024", {"scene.toml": OBJECT * 2000, "a.shader": named}),
        Case("50,000 undeclared properties", None, {"scene.toml": OBJECT + undeclared, "a.shader": declaring}),
        Case("80,000 unknown keys", "scene.toml:1:", {"scene.toml": "".join(f"k{n} = 0\n" for n in range(80_000))}),
        Case("80,000 unknown keys on one line", "scene.toml:1:", {"scene.toml": "camera = {" + ",".join(f"k{n}=0" for n in range(80_000)) + "}"}),
        Case("10^40 nested prefabs", None, nested_prefabs(40, 10, None), ("import", "a.unity", "-o", "out")),
        Case("2^17 nested prefabs", None, nested_prefabs(17, 2, None), ("import", "a.unity", "-o", "out")),
        Case("1,000 prefabs within each other", None, nested_prefabs(1000, 1, None), ("import", "a.unity", "-o", "out")),
        Case("a cycle of prefabs", "contains itself", nested_prefabs(3, 2, 1), ("import", "1.prefab", "-o", "out")),
        Case("an endless loop", None, {"a.shader": shader(body="while (p.x > 0) p.y += sin(p.y); return p;")}, ("explain", "scene.toml", "--pixel", "8,8", *small)),
    ]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEGABYTES << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS,) * 2)


def holds(program: Path, case: Case) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"scene.toml": OBJECT, "a.shader": shader(), **case.files}.items():
            Path(folder, name).write_bytes(content.encode() if isinstance(content, str) else content)
        child = subprocess.Popen(
            [program, "--lang", "en", *case.arguments], cwd=folder, preexec_fn=cap, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        said = child.stdout.read().decode() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
    code = os.waitstatus_to_exitcode(status)
    # A refusal that quotes a megabyte of the input is not a clear one.
    held = (code == 0 if case.refusal is None else code in (1, 2) and case.refusal in said) and len(said) < 20_000
    print(f"{case.name:34}{usage.ru_utime + usage.ru_stime:6.2f} s  {'ok' if held else f'FAILED with {code}, {len(said)} characters: {said[:300]}'}")
    return held


if __name__ == "__main__":
    sys.exit(not all([holds(Path(sys.argv[1]).resolve(), case) for case in cases()]))
