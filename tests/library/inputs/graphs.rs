//! Graphs, from NetworkX, pandas, R, nauty and the benchmarks.

use unlit::format::GraphFormat;

use super::Kind::Graph;

const NETWORKX: &str = "#-\n# GMT Thu Jan  1 00:00:00 2026\n# \n";
const PATH: &str = "0|1|2|3: 0-1 1-2 2-3";
const PATH_FROM_1: &str = "1|2|3|4: 0-1 1-2 2-3";
const SQUARE: &str = "(0, 0)|(0, 1)|(1, 0)|(1, 1): 0-1 0-2 1-3 2-3";

#[test]
fn edge_lists() {
    let plain = Graph.plain();
    plain.reads(
        PATH,
        "",
        &[
            "0 1 {}\n1 2 {}\n2 3 {}",
            "[[0, 1],\n [1, 2],\n [2, 3]]",
            "(0, 1)\n(1, 2)\n(2, 3)",
            "0-1\n1-2\n2-3",
            "\"0,1\"\n\"1,2\"\n\"2,3\"",
        ],
    );
    plain.reads(
        PATH,
        "attributes set aside",
        &[
            "0 1 {'weight': 1}\n1 2 {'color': 'red', 'w': 2}\n2 3 {}",
            "0,1,{'a': 1, 'b': 2}\n1,2,{}\n2,3,{}",
            "0 1 1.0\n1 2 1.0\n2 3 1.0",
        ],
    );
    plain.reads(PATH, "line 1 set aside", &["A path of 4 vertices:\n0 1\n1 2\n2 3"]);
    plain.reads(
        SQUARE,
        "",
        &["(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}\n(0, 1) (1,1) {}\n(1, 0) (1, 1) {}"],
    );
    plain.reads("gate|north-east: 0-1", "", &["gate north-east\nnorth-east"]);
    plain.refuses(&[("a b\nb a\nnorth-east", "could be an edge, or one vertex")]);
    plain.reads("a|b|old mill: 0-1", "", &["a b\n\"old mill\""]);
    plain.reads("-10|-2|-1|0|1: 0-1 1-2 2-3 3-4", "", &["-2 -1\n-1 0\n0 1\n-10 -2"]);
    plain.reads("01|1|1.1|1.10: 0-1 2-3", "", &["1.0 01\n1.10 1.1"]);
    plain.refuses(&[("a b\nb c\n1 2\n2 3\nc-d", "'c-d' could be an edge")]);
    plain.reads("1|2|3|a|b|c: 0-1 1-2 3-4 4-5", "", &["a b\nb c\n1 2\n2 3"]);
    plain.refuses(&[("hub gate\n1 2\n2 3", "--header yes for 3 vertices")]);
    Graph.header(true).reads("1|2|3: 0-1 1-2", "line 1: a header", &["hub gate\n1 2\n2 3"]);
    Graph.header(false).reads("1|2|3|gate|hub: 0-1 1-2 3-4", "", &["hub gate\n1 2\n2 3"]);
}

#[test]
fn tables_of_edges() {
    let plain = Graph.plain();
    plain.reads(
        PATH,
        "a header",
        &[
            ",source,target\n0,0,1\n1,1,2\n2,2,3",
            ",0,1\n0,0,1\n1,1,2\n2,2,3",
            "\tsource\ttarget\n0\t0\t1\n1\t1\t2\n2\t2\t3",
            "weight,target,source,note\n4,1,0,\"a, b\"\n,2,1,\n0.5,3,2,c",
            "   source  target\n0       0       1\n1       1       2\n2       2       3",
            "\"from\" \"to\"\n\"1\" 0 1\n\"2\" 1 2\n\"3\" 2 3",
            "u,v\n0,1\n1,2\n2,3",
            "My graph,\n,\nSource,Target\n0,1\n1,2\n2,3",
        ],
    );
    let spaced = "bridge|old mill|west gate: 0-1 0-2";
    plain.reads(spaced, "a header", &["source,target\nold mill,bridge\nbridge,west gate"]);
    plain.reads(spaced, "", &["old mill,bridge\nbridge,west gate\nwest gate"]);
    plain.reads("a|b|c: 0-1 1-2", "a header", &["u,v\na,b\nb,c", "from to\na b\nb c"]);
    plain.refuses(&[("left,right\n0,1\n1,2\n2,3", "--header no")]);
}

#[test]
fn a_line_of_counts() {
    Graph.header(true).reads(PATH_FROM_1, "a header of counts", &["4 3\n1 2\n2 3\n3 4"]);
    Graph.header(true).reads("1|2|3|4: 0-1", "a header of counts", &["4 1\n1 2", "4\n1 2"]);
    Graph.header(true).refuses(&[
        ("4 4\n1 2\n2 3", "promises 4 edges"),
        ("2 2\n1 2\n2 3", "promises 2 vertices"),
    ]);
    Graph.header(false).reads(PATH_FROM_1, "", &["4 3\n1 2\n2 3\n3 4"]);
    Graph.plain().refuses(&[("4 3\n1 2\n2 3\n3 4", "or --header yes for 4 vertices and 3 edges")]);
}

#[test]
fn adjacency_lists() {
    let written = |lists: &str| format!("{NETWORKX}{lists}");
    let plain = Graph.plain();
    plain.reads("0|1|2: 0-1 0-2", "adjacency lists", &[&written("0 2 1\n2\n1\n"), "0 1 2\n1\n2"]);
    plain.reads(
        SQUARE,
        "adjacency lists",
        &[&written("(0, 0) (1, 0) (0, 1)\n(0, 1) (1, 1)\n(1, 0) (1, 1)\n(1, 1)\n")],
    );
    plain.refuses(&[
        ("0 2 1\n2\n1", "line 1, column 1: this line could be an edge of weight 1, or a vertex and two neighbors"),
        ("1 2 3\n2 3 1\n3 1 2", "--graph-format edges or --graph-format adjacency"),
        ("a: b c\nb: c\nc:", "--wiring"),
        (&written("old mill bridge\nbridge\n"), "a name has a space"),
    ]);
    plain.reads("(0, 0)|(0, 1):", "adjacency lists", &[&written("(0, 0)\n(0, 1)\n")]);
    let declared = |format| Graph.with(|description| description.graph_format = Some(format));
    declared(GraphFormat::Adjacency).reads(
        "a|b|c: 0-1 0-2",
        "adjacency lists",
        &["a b c", "a: b, c"],
    );
    declared(GraphFormat::Edges).reads(
        "a|b: 0-1",
        "attributes set aside",
        &["a b c", "a b 2.5 red"],
    );
    declared(GraphFormat::Edges).reads("Bg:", "", &["Bg"]);
}

#[test]
fn dimacs_and_pace() {
    let plain = Graph.plain();
    plain.reads(
        PATH_FROM_1,
        "",
        &["c made by hand\np ds 4 3\n1 2\nc between\n2 3\n3 4", "p ocr 2 2 3\n1 2\n2 3\n3 4"],
    );
    plain.reads(
        PATH_FROM_1,
        "line 1: each edge counted twice",
        &["p edge 4 6\ne 1 2\ne 2 3\ne 3 4"],
    );
    plain.reads(
        PATH_FROM_1,
        "lines 2–4 set aside",
        &["p edge 4 3\nd 2 L2\nv 0.1 0.2\nx MINLENGTH 1\ne 1 2\ne 2 3\ne 3 4"],
    );
    plain.refuses(&[
        ("e 1 2\np edge 3 1\ne 2 3", "line 1, column 1: DIMACS needs a problem line"),
        ("p cnf 2 1\n1 2 0", "the kind 'cnf'"),
    ]);
}

#[test]
fn sparse6() {
    let plain = Graph.plain();
    plain.reads(PATH, "", &[":Cdv", ">>sparse6<<:Cdv"]);
    // The example in McKay's description of sparse6.
    plain.reads("0|1|2|3|4|5|6: 0-1 0-2 1-2 5-6", "", &[":Fa@x^"]);
    plain.refuses(&[
        (":EaYbN\n:EaXeN\n:EaXbN", "line 2, column 1: a second sparse6 graph"),
        (":Cdv~~", "past its last vertex"),
    ]);
}

#[test]
fn other_formats_are_refused_by_name() {
    Graph.plain().refuses(&[
        (
            "graph [\n  node [\n    id 0\n  ]\n]",
            "this is GML, which is not read here; convert it with NetworkX: read_gml",
        ),
        ("Creator \"yEd\"\ngraph\n[\n  node\n  [\n", "GML"),
        ("<?xml version='1.0' encoding='utf-8'?>\n<graphml>\n</graphml>", "GraphML"),
        ("<?xml version='1.0' encoding='utf-8'?>\n<gexf>\n</gexf>", "GEXF"),
        ("*Vertices 4\n*Edges\n1 2\n2 3\n3 4", "Pajek"),
        ("graph {\n a -- b\n}", "DOT"),
        ("strict digraph \"G\" {\n a -> b;\n}", "DOT"),
        ("{\n \"nodes\": [],\n \"edges\": []\n}", "JSON"),
        (&format!("{NETWORKX}0 1\n1 {{}}\n1 0\n"), "a multiline adjacency list"),
        (
            "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1",
            "Matrix Market, which is not read here; read it with --matrix",
        ),
        ("0 1 1\n1 0 1\n1 1 0", "an adjacency matrix"),
        (",a,b\na,0.0,1.0\nb,1.0,0.0", "an adjacency matrix"),
        ("[(0, 1), (1, 2)]", "several edges"),
        ("source,target\n#N/A,2", "a vertex is missing"),
        ("source,target\n-,-\n1,2", "line 2, column 1: a vertex is missing"),
        ("source,target\n1,2\n3,?", "line 3, column 3: a vertex is missing"),
        ("a -> b", "has a direction"),
        ("source,target,type\na,b,Directed", "line 2, column 1: this edge has a direction"),
        (
            "    source  target\n0        0       1\n..     ...     ...\n69      69      70",
            "'...' is not a name",
        ),
    ]);
}
