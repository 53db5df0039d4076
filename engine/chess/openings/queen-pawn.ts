/** The built-in book's lines after 1.d4. `notation.ts` explains them. */
export const QUEEN_PAWN = `
1.d4:37 {A40 Queen's Pawn Opening}

 1...d5:36 {D00 Queen's Pawn Game} 2.c4:72 {D06 Queen's Gambit} e6:44 {D30 Queen's Gambit Declined}
    3.Nc3:60 {D31 Queen's Gambit Declined} Nf6:60 {D35 Queen's Gambit Declined}
      4.cxd5:50 {D35 Queen's Gambit Declined: Exchange} exd5 5.Bg5 c6 6.e3 Be7 7.Bd3 Nbd7
      4.Bg5:25 {D50 Queen's Gambit Declined} Be7:75 5.e3 O-O 6.Nf3 h6:65 7.Bh4
             7...b6:60 {D58 Queen's Gambit Declined: Tartakower}
             7...Ne4:40 {D56 Queen's Gambit Declined: Lasker}
           6...Nbd7:35 {D60 Queen's Gambit Declined: Orthodox} 7.Rc1 c6
       4...Nbd7:25 5.e3 c6 6.Nf3 Qa5 {D52 Queen's Gambit Declined: Cambridge Springs} 7.Nd2 Bb4
      4.Nf3:25 {D37 Queen's Gambit Declined} Be7:40 5.Bf4:55 O-O 6.e3 Nbd7
        5.Bg5:45 O-O 6.e3
       4...Bb4:25 {D38 Queen's Gambit Declined: Ragozin} 5.cxd5 exd5 6.Bg5 h6
       4...dxc4:10 {Queen's Gambit Declined: Vienna} 5.e4 Bb4 6.Bg5 c5
       4...c5:8 {D40 Queen's Gambit Declined: Semi-Tarrasch} 5.cxd5 Nxd5 6.e4 Nxc3 7.bxc3 cxd4
       4...c6:17
     3...Be7:18 4.Nf3:50 Nf6
      4.cxd5:50 exd5 5.Bf4 c6 6.e3 Bf5
     3...c6:14 {D31 Semi-Slav Defence} 4.e3 Nf6 5.Nf3
     3...c5:8 {D32 Tarrasch Defence} 4.cxd5 exd5 5.Nf3 Nc6 6.g3 {D33 Tarrasch Defence} Nf6 7.Bg2 Be7
    3.Nf3:40 Nf6 {D30 Queen's Gambit Declined} 4.Nc3:55
      4.g3:45
   2...c6:40 {D10 Slav Defence} 3.Nf3:62 {D11 Slav Defence} Nf6 4.Nc3:60 {D15 Slav Defence}
       4...e6:50 {D43 Semi-Slav Defence} 5.e3:55 {D45 Semi-Slav Defence} Nbd7 6.Qc2:55 Bd6 7.Bd3 O-O
          6.Bd3:45 dxc4 7.Bxc4 b5 {D47 Semi-Slav Defence: Meran}
        5.Bg5:45 h6:70 {D43 Semi-Slav Defence: Moscow} 6.Bxf6 Qxf6 7.e3 Nd7
         5...dxc4:30 {D44 Semi-Slav Defence: Botvinnik} 6.e4 b5 7.e5 h6
       4...dxc4:38 5.a4 {D16 Slav Defence} Bf5 {D17 Slav Defence: Czech} 6.e3:55 {D18 Slav Defence: Dutch} e6
            7.Bxc4 Bb4
          6.Ne5:45 Nbd7 7.Nxc4 Qc7
       4...a6:12 {D15 Slav Defence: Chebanenko} 5.c5 Nbd7
      4.e3:40 Bf5:60 {D12 Slav Defence: Quiet} 5.Nc3 e6 6.Nh4 Bg6
       4...e6:40 5.Nc3
    3.Nc3:26 Nf6 4.e3:60 e6
      4.Nf3:40
    3.cxd5:12 {Slav Defence: Exchange} cxd5 4.Nc3 Nf6 5.Bf4 Nc6 6.e3 Bf5
   2...dxc4:16 {D20 Queen's Gambit Accepted} 3.Nf3:55 {D21 Queen's Gambit Accepted} Nf6 4.e3 e6 5.Bxc4
         5...c5 {D26 Queen's Gambit Accepted: Classical} 6.O-O a6 {D27 Queen's Gambit Accepted: Classical}
    3.e4:28 {D20 Queen's Gambit Accepted: Central} e5 4.Nf3 exd4 5.Bxc4 Nc6
    3.e3:17 Nf6 4.Bxc4 e6 5.Nf3
   2...Nc6:0 {D07 Chigorin Defence} 3.Nf3 Bg4 4.cxd5 Bxf3 5.gxf3
   2...e5:0 {D08 Albin Countergambit} 3.dxe5 d4 4.Nf3 Nc6 5.a3
   2...Bf5:0 {D06 Queen's Gambit: Baltic Defence} 3.cxd5 Bxb1 4.Qa4+
   2...Nf6:0 {D06 Queen's Gambit: Marshall Defence} 3.cxd5 Nxd5 4.Nf3
  2.Nf3:20 {D02 Queen's Pawn Game} Nf6 3.c4:68 {Queen's Gambit} e6:50
     3...c6:38
     3...dxc4:12 {D23 Queen's Gambit Accepted}
    3.Bf4:24 {D02 London System} c5:65 4.e3 Nc6 5.Nbd2 e6 6.c3 Bd6 7.Bg3 O-O
     3...e6:35 4.e3 Bd6 5.Bg3 O-O
    3.e3:8 {D04 Colle System} e6 {D05 Colle System} 4.Bd3 c5 5.b3 Nc6 6.Bb2 Bd6
  2.Bf4:8 {D00 London System} Nf6:65 3.e3 c5 4.c3:45 Nc6 5.Nd2 e6 6.Ngf3
      4.Nf3:55
   2...c5:35 3.e3 Nc6 4.Nf3 Nf6
  2.Nc3:0 Nf6 3.Bf4 {D00 Jobava London System} e6 4.e3 Bb4
    3.Bg5:0 {D01 Richter-Veresov Attack} Nbd7
  2.e3:0 Nf6 3.Bd3 c5
  2.e4:0 {D00 Blackmar-Diemer Gambit} dxe4 3.Nc3 Nf6 4.f3 exf3 5.Nxf3 e6

 1...Nf6:56 {A45 Indian Defence} 2.c4:74 {A50 Indian Defence} e6:56 {E00 Indian Defence}
    3.Nc3:45 Bb4:88 {E20 Nimzo-Indian Defence} 4.e3:42 {E40 Nimzo-Indian Defence: Rubinstein}
       4...O-O:65 {E46 Nimzo-Indian Defence: Rubinstein} 5.Bd3 d5 {E48 Nimzo-Indian Defence: Rubinstein}
          6.cxd5 exd5 7.Ne2 Re8
       4...c5:20 {E41 Nimzo-Indian Defence: Hübner} 5.Bd3 Nc6 6.Nf3 Bxc3+ 7.bxc3 d6
       4...b6:15 {E43 Nimzo-Indian Defence: Rubinstein} 5.Bd3 Bb7 6.Nf3 O-O
      4.Qc2:36 {E32 Nimzo-Indian Defence: Classical} O-O:60 5.a3 Bxc3+ 6.Qxc3 d5
       4...d5:40 {E34 Nimzo-Indian Defence: Noa} 5.cxd5 exd5 6.Bg5 h6
      4.Nf3:12 {E21 Nimzo-Indian Defence: Three Knights} d5:60
       4...c5:40 5.g3 cxd4 6.Nxd4 O-O
      4.f3:7 d5 5.a3 Bxc3+ 6.bxc3 c5 7.cxd5 Nxd5
      4.a3:3 {E24 Nimzo-Indian Defence: Sämisch} Bxc3+ 5.bxc3 c5 6.e3 Nc6
      4.Bg5:0 {E30 Nimzo-Indian Defence: Leningrad} h6 5.Bh4 c5 6.d5 d6
     3...d5:12
    3.Nf3:38 {E10 Indian Defence} d5:50
     3...b6:34 {E12 Queen's Indian Defence} 4.g3:70 {E15 Queen's Indian Defence: Fianchetto} Ba6:65
        5.b3 Bb4+ 6.Bd2 Be7
       4...Bb7:35 5.Bg2 Be7 {E17 Queen's Indian Defence: Classical} 6.O-O O-O
      4.a3:30 {E12 Queen's Indian Defence: Petrosian} Bb7 5.Nc3 d5 6.cxd5 Nxd5
     3...Bb4+:16 {E11 Bogo-Indian Defence} 4.Bd2:65 Qe7 5.g3 Nc6
      4.Nbd2:35 O-O 5.a3 Be7
    3.g3:17 {E00 Catalan Opening} d5:75 4.Bg2:55 {E01 Catalan Opening} Be7:60
        5.Nf3 {E06 Catalan Opening: Closed}
         5...O-O 6.O-O dxc4 7.Qc2 a6
       4...dxc4:40 {E02 Catalan Opening: Open} 5.Nf3 {E04 Catalan Opening: Open} a6 6.O-O Nc6
      4.Nf3:45 {Catalan Opening} Be7:60 5.Bg2
       4...dxc4:40 5.Bg2
     3...Bb4+:25 4.Bd2 Be7 5.Bg2 d5 6.Nf3 O-O
   2...g6:37 {E60 King's Indian Defence} 3.Nc3:85 Bg7:55 {E61 King's Indian Defence}
      4.e4 d6 {E70 King's Indian Defence}
        5.Nf3:55 O-O 6.Be2:75 {E91 King's Indian Defence: Classical} e5 {E92 King's Indian Defence: Classical}
            7.O-O Nc6 {E97 King's Indian Defence: Mar del Plata}
          6.h3:25 {E90 King's Indian Defence: Makogonov} e5 7.d5 a5
        5.f3:22 {E80 King's Indian Defence: Sämisch} O-O 6.Be3 c5 7.Nge2 Nc6
        5.Be2:17 O-O 6.Bg5 {E73 King's Indian Defence: Averbakh} Na6 7.Qd2 e5
        5.f4:6 {E76 King's Indian Defence: Four Pawns Attack} O-O 6.Nf3 c5 7.d5 e6
     3...d5:45 {D80 Grünfeld Defence} 4.cxd5:55 Nxd5 {D85 Grünfeld Defence: Exchange} 5.e4 Nxc3 6.bxc3 Bg7
            7.Nf3:55 c5
            7.Bc4:45 {D86 Grünfeld Defence: Exchange, Classical} c5
      4.Nf3:32 {D90 Grünfeld Defence} Bg7 5.Qb3 {D96 Grünfeld Defence: Russian} dxc4 6.Qxc4 O-O 7.e4 a6
      4.Bf4:13 {D82 Grünfeld Defence} Bg7 5.e3 c5 6.dxc5 Qa5
    3.g3:15 Bg7:60 4.Bg2 O-O 5.Nc3 d6 6.Nf3 {E62 King's Indian Defence: Fianchetto} Nbd7 7.O-O e5
     3...c6:40 4.Bg2 d5 {Neo-Grünfeld Defence} 5.cxd5 cxd5 6.Nf3 Bg7
    3.Nf3:0 Bg7 4.Nc3 O-O 5.e4 d6
   2...c5:7 {A56 Benoni Defence} 3.d5 e6:55 {A60 Modern Benoni} 4.Nc3 exd5 5.cxd5 d6 6.e4:55 g6
          6.Nf3:45 g6
     3...b5:45 {A57 Benko Gambit} 4.cxb5 a6 5.bxa6 {A58 Benko Gambit Accepted} g6 6.Nc3 Bg7
     3...e5:0 {A56 Czech Benoni} 4.Nc3 d6 5.e4
   2...d6:0 {A53 Old Indian Defence} 3.Nc3 e5 4.Nf3 Nbd7 5.e4
   2...e5:0 {A51 Budapest Gambit} 3.dxe5 Ng4 {A52 Budapest Gambit} 4.Bf4 Nc6 5.Nf3
  2.Nf3:19 {A46 Indian Defence} d5:35
   2...e6:33 3.c4:85
    3.Bg5:15 {A46 Torre Attack} c5 4.e3 Be7
     3...h6:0 4.Bh4
    3.Bf4:0 {A46 London System} d5
   2...g6:32 {A48 East Indian Defence} 3.c4:75
    3.Bf4:25 {A48 London System} Bg7 4.e3 O-O 5.Be2 d6
  2.Bf4:4 {A45 London System} d5:60
   2...e6:40 3.e3 d5 4.Nf3
   2...g6:0 3.Nf3
   2...c5:0 3.e3 d5
  2.Bg5:3 {A45 Trompowsky Attack} d5:50 3.e3 c5 4.Bxf6 gxf6
   2...e6:50 3.e4 h6 4.Bxf6 Qxf6
   2...Ne4:0 3.Bf4 c5 4.f3
  2.Nc3:0 d5

 1...e6:5 2.c4:70 Nf6:60
   2...d5:40
   2...b6:0 {A40 English Defence} 3.e4 Bb7 4.Bd3
  2.e4:30

 1...f5:2 {A80 Dutch Defence} 2.g3:65 {A81 Dutch Defence} Nf6 3.Bg2
     3...g6:55 {Dutch Defence: Leningrad} 4.Nf3 Bg7 5.O-O O-O 6.c4 d6 {A87 Dutch Defence: Leningrad}
     3...e6:45 4.Nf3 d5:70 5.O-O Bd6 6.c4 c6 {Dutch Defence: Stonewall}
       4...Be7:30 5.O-O O-O 6.c4 d6 {A96 Dutch Defence: Classical}
  2.c4:35 {A84 Dutch Defence} Nf6 3.g3 g6 {A86 Dutch Defence: Leningrad} 4.Bg2 Bg7 5.Nf3 O-O 6.O-O
  2.e4:0 {A82 Dutch Defence: Staunton Gambit} fxe4 3.Nc3 Nf6 4.Bg5 Nc6

 1...g6:1 {A40 Modern Defence} 2.e4:55
  2.c4:45 Bg7 3.Nc3 Nf6

 1...d6:0 {A41 Queen's Pawn Game} 2.e4
 1...c5:0 {A43 Old Benoni} 2.d5 e5 {A44 Old Benoni} 3.e4 d6 4.Nc3
 1...c6:0 2.c4 d5
 1...Nc6:0 2.Nf3 d5 3.c4
 1...b6:0 2.e4
 1...e5:0 {A40 Englund Gambit} 2.dxe5 Nc6 3.Nf3 Qe7 4.Nc3
 1...b5:0 {A40 Polish Defence} 2.e4 Bb7 3.Bd3
`;
