/** The built-in book's lines after every first move but 1.e4 and 1.d4. `notation.ts` explains them. */
export const FLANK = `
1.c4:8 {A10 English Opening}

 1...e5:35 {A20 English Opening: King's English} 2.Nc3:60 {A21 English Opening: King's English}
   2...Nf6:65 {A22 English Opening: King's English} 3.Nf3:70 Nc6 {A28 English Opening: Four Knights}
      4.g3:70 {A29 English Opening: Four Knights} d5:55 5.cxd5 Nxd5 6.Bg2 Nb6 7.O-O Be7
       4...Bb4:45 5.Bg2 O-O 6.O-O e4
      4.e3:30 Bb4 5.Qc2 Bxc3
    3.g3:30 d5 4.cxd5 Nxd5 {English Opening: Reversed Dragon} 5.Bg2 Nb6 6.Nf3 Nc6
   2...Nc6:35 {A25 English Opening: King's English} 3.g3:60 g6 4.Bg2 Bg7 5.d3 d6 {A26 English Opening: Closed}
    3.Nf3:40 Nf6
  2.g3:40 Nf6 3.Bg2 d5:60 4.cxd5 Nxd5 5.Nc3
     3...c6:40 4.d4 exd4 5.Qxd4 d5

 1...Nf6:28 {A15 English Opening: Anglo-Indian} 2.Nc3:55 {A16 English Opening: Anglo-Indian} e5:35
   2...e6:35 {A17 English Opening: Anglo-Indian} 3.e4:35 {A18 English Opening: Mikenas} d5 4.e5 d4 5.exf6 dxc3
    3.Nf3:40 d5 4.d4
    3.d4:25
   2...g6:30 3.e4:50 d6 4.d4 Bg7
    3.d4:50
   2...c5:0 3.Nf3
  2.Nf3:30
  2.d4:15

 1...c5:15 {A30 English Opening: Symmetrical} 2.Nf3:55 Nf6:55 {A30 English Opening: Symmetrical}
    3.Nc3:70 Nc6:55 4.g3 g6 5.Bg2 Bg7 6.O-O O-O
     3...d5:45 4.cxd5 Nxd5 5.d4 Nxc3 6.bxc3 g6
    3.g3:30 b6 4.Bg2 Bb7 5.O-O e6 6.Nc3 Be7 {A30 English Opening: Hedgehog}
   2...Nc6:45 3.Nc3:55 Nf6
    3.d4:45 cxd4 4.Nxd4 Nf6 5.Nc3 e6 {A33 English Opening: Symmetrical}
  2.Nc3:45 {A34 English Opening: Symmetrical} Nc6 3.g3 {A36 English Opening: Symmetrical} g6 4.Bg2 Bg7
        5.Nf3 e6

 1...e6:15 {A13 English Opening: Agincourt} 2.Nc3:45 d5 3.d4
  2.Nf3:55 d5 3.g3:65 Nf6 {A13 English Opening: Neo-Catalan} 4.Bg2 Be7
        5.O-O O-O {A14 English Opening: Neo-Catalan} 6.b3 b6
    3.d4:35

 1...c6:7 {A11 English Opening: Caro-Kann Defence} 2.Nf3:60 d5 3.e3:70 Nf6 4.Nc3 e6 5.d4
    3.d4:30
  2.d4:40

 1...g6:0 2.d4
 1...f5:0 {A10 English Opening: Anglo-Dutch} 2.d4
 1...d5:0 {A10 English Opening: Anglo-Scandinavian} 2.cxd5 Qxd5 3.Nc3
 1...b6:0 2.d4 e6

1.Nf3:9 {A04 Zukertort Opening}

 1...d5:45 {A06 Zukertort Opening} 2.d4:42
  2.g3:36 {A07 King's Indian Attack} Nf6:60 3.Bg2 c6:50 4.O-O Bg4 5.d3 Nbd7 6.Nbd2 e5
     3...e6:50 4.O-O Be7 5.c4:60
        5.d3:40 O-O 6.Nbd2 c5 7.e4 Nc6
   2...c5:40 3.Bg2 {A08 King's Indian Attack} Nc6 4.d4 Nf6 5.O-O e6
  2.c4:22 {A09 Réti Opening} e6:38
   2...c6:32
   2...d4:22 {A09 Réti Opening: Advance} 3.g3:50 Nc6 4.Bg2 e5 5.d3 Nf6
    3.e3:50 Nc6 4.exd4 Nxd4 5.Nxd4 Qxd4
   2...dxc4:8 {A09 Réti Opening: Accepted} 3.e3 Nf6 4.Bxc4 e6 5.d4

 1...Nf6:43 {A05 Zukertort Opening} 2.c4:50 {A15 English Opening: Anglo-Indian} e6:42 3.Nc3:35
    3.g3:40 d5
    3.d4:25
   2...g6:30 3.Nc3 Bg7:60 4.e4 d6 5.d4
     3...d5:40 {English Opening: Anglo-Grünfeld} 4.d4
   2...c5:28
  2.d4:28
  2.g3:22 {A05 King's Indian Attack} d5:60
   2...g6:40 3.Bg2 Bg7 4.O-O O-O 5.d4 d5

 1...c5:12 2.c4:60
  2.e4:40

 1...g6:0 2.e4 Bg7 3.d4
 1...e6:0 2.c4
 1...d6:0 2.d4
 1...f5:0 2.d4 Nf6 3.g3
 1...Nc6:0 2.d4

1.b3:1 {A01 Nimzo-Larsen Attack} e5:60 2.Bb2 Nc6 3.e3 Nf6 4.Bb5 Bd6
 1...d5:40 2.Bb2 Nf6 3.Nf3 Bf5 4.e3 e6

1.g3:0 {A00 Hungarian Opening} d5:55 2.Bg2 Nf6 3.Nf3
  2.Nf3
 1...e5:45 2.Bg2 d5 3.d3 Nf6
1.f4:0 {A02 Bird's Opening} d5 {A03 Bird's Opening} 2.Nf3 g6 3.e3 Bg7 4.Be2 Nf6
 1...e5:0 {A02 Bird's Opening: From's Gambit} 2.fxe5 d6 3.exd6 Bxd6 4.Nf3
1.Nc3:0 {A00 Van Geet Opening} d5 2.e4 d4 3.Nce2 e5
  2.d4
1.b4:0 {A00 Polish Opening} e5 2.Bb2 Bxb4 3.Bxe5 Nf6
1.g4:0 {A00 Grob Opening} d5 2.Bg2 c6 3.h3 e5
1.e3:0 {A00 Van 't Kruijs Opening} d5:50 2.d4
 1...Nf6:50
1.d3:0 {A00 Mieses Opening} d5:50
 1...e5:50
1.c3:0 {A00 Saragossa Opening} d5:50
 1...Nf6:50
1.a3:0 {A00 Anderssen's Opening} d5:50
 1...Nf6:50
1.h3:0 {A00 Clemenz Opening} e5
1.a4:0 {A00 Ware Opening} e5
1.h4:0 {A00 Kádas Opening} d5
1.f3:0 {A00 Barnes Opening} e5
1.Nh3:0 {A00 Amar Opening} d5
1.Na3:0 {A00 Sodium Attack} e5
`;
