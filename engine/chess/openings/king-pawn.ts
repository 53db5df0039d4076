/** The built-in book's lines after 1.e4. `notation.ts` explains them. */
export const KING_PAWN = `
1.e4:45 {B00 King's Pawn Opening}

 1...e5:34 {C20 Open Game} 2.Nf3:86 {C40 King's Knight Opening} Nc6:85 {C44 King's Knight Opening}
    3.Bb5:45 {C60 Ruy Lopez} a6:68 {Ruy Lopez: Morphy Defence} 4.Ba4:88 Nf6:92 5.O-O:85
         5...Be7:65 {C84 Ruy Lopez: Closed} 6.Re1:75 b5 7.Bb3 d6:55
             7...O-O:45
          6.d3:25 b5 7.Bb3 d6
         5...Nxe4:15 {C80 Ruy Lopez: Open} 6.d4 b5 7.Bb3 d5
         5...b5:20 6.Bb3 Bc5:70 {C78 Ruy Lopez: Modern Arkhangelsk} 7.a4 Rb8
           6...Bb7:30 {C78 Ruy Lopez: Arkhangelsk} 7.Re1 Bc5
        5.d3:15 {C77 Ruy Lopez: Anderssen} b5 6.Bb3 Bc5
       4...d6:8 {Ruy Lopez: Modern Steinitz} 5.c3 Bd7 6.d4 Nge7
       4...b5:0 5.Bb3 Nf6 6.O-O
      4.Bxc6:12 {C68 Ruy Lopez: Exchange} dxc6 5.O-O f6 6.d4 exd4 7.Nxd4 c5
     3...Nf6:28 {C65 Ruy Lopez: Berlin Defence} 4.O-O:55 Nxe4 {C67 Ruy Lopez: Open Berlin}
        5.d4:65 Nd6 6.Bxc6 dxc6 7.dxe5 Nf5
        5.Re1:35 Nd6 6.Nxe5 Be7 7.Bf1 Nxe5
      4.d3:45 Bc5 5.c3 O-O 6.O-O d6
     3...Bc5:2 {C64 Ruy Lopez: Classical Defence} 4.c3 Nf6 5.d4 Bb6
     3...Nge7:2 {C60 Ruy Lopez: Cozio Defence} 4.O-O g6 5.c3 Bg7 6.d4 exd4
     3...d6:0 {C62 Ruy Lopez: Steinitz Defence} 4.d4 Bd7 5.Nc3
     3...f5:0 {C63 Ruy Lopez: Schliemann Defence} 4.d3 fxe4 5.dxe4 Nf6 6.O-O
     3...Nd4:0 {C61 Ruy Lopez: Bird's Defence} 4.Nxd4 exd4 5.O-O
    3.Bc4:32 {C50 Italian Game} Bc5:55 {C50 Italian Game: Giuoco Piano}
      4.c3:60 {C53 Italian Game: Giuoco Piano}
       4...Nf6 5.d3:75 {Italian Game: Giuoco Pianissimo} d6 6.O-O O-O 7.Re1 a5
        5.d4:25 exd4 6.e5:60 d5 7.Bb5 Ne4
          6.cxd4:40 {C54 Italian Game: Giuoco Piano} Bb4+ 7.Bd2 Bxd2+
      4.O-O:25 Nf6 5.d3 d6 6.c3
      4.d3:15 Nf6 {C50 Italian Game: Giuoco Pianissimo} 5.c3:60
        5.Nc3:40 d6
      4.b4:0 {C51 Evans Gambit} Bxb4 5.c3 Ba5 {C52 Evans Gambit} 6.d4 d6
     3...Nf6:45 {C55 Two Knights Defence} 4.d3:70 Be7:45 5.O-O O-O 6.Re1 d6
       4...Bc5:55
      4.Ng5:25 {C57 Two Knights Defence: Knight Attack} d5 5.exd5 Na5 {C58 Two Knights Defence: Knight Attack}
          6.Bb5+ c6 7.dxc6 bxc6
         5...Nxd5:0 6.Nxf7 {C57 Two Knights Defence: Fried Liver Attack} Kxf7 7.Qf3+ Ke6
       4...Bc5:0 {C57 Two Knights Defence: Traxler Counterattack} 5.Bxf7+ Ke7 6.Bb3
      4.d4:5 exd4 5.e5 d5 6.Bb5 Ne4 7.Nxd4 Bd7
     3...Be7:0 {C50 Italian Game: Hungarian Defence} 4.d4 d6 5.d5
     3...Nd4:0 {C50 Italian Game: Blackburne Shilling Gambit} 4.Nxd4 exd4 5.O-O
    3.d4:14 {C44 Scotch Game} exd4 4.Nxd4 {C45 Scotch Game} Nf6:55 5.Nxc6:70 bxc6
          6.e5 {C45 Scotch Game: Mieses} Qe7 7.Qe2 Nd5
        5.Nc3:30 {C47 Four Knights Game: Scotch} Bb4 6.Nxc6 bxc6 7.Bd3 d5
       4...Bc5:45 {C45 Scotch Game: Classical} 5.Be3:50 Qf6 6.c3 Nge7
        5.Nb3:50 Bb6 6.Nc3 Nf6
      4.Bc4:0 {C44 Scotch Gambit} Nf6
      4.c3:0 {C44 Scotch Game: Göring Gambit} d5 5.exd5 Qxd5 6.cxd4 Bg4
    3.Nc3:8 {C46 Three Knights Game} Nf6 {Four Knights Game} 4.Bb5:50 {C48 Four Knights Game: Spanish}
       4...Bb4:55 {C49 Four Knights Game: Double Spanish} 5.O-O O-O 6.d3 d6
       4...Nd4:45 {C48 Four Knights Game: Rubinstein} 5.Ba4 Bc5
      4.d4:50 exd4 5.Nxd4
      4.Bc4:0 Nxe4 5.Nxe4 d5
      4.Nxe5:0 {Four Knights Game: Halloween Gambit} Nxe5 5.d4:0 Ng6
    3.c3:1 {C44 Ponziani Opening} Nf6 4.d4 Nxe4 5.d5 Ne7
   2...Nf6:13 {C42 Petrov's Defence} 3.Nxe5:75 d6 4.Nf3 Nxe4
        5.d4:60 {C42 Petrov's Defence: Classical} d5 6.Bd3 Nc6 7.O-O Be7
        5.Nc3:40 {C42 Petrov's Defence: Nimzowitsch Attack} Nxc3 6.dxc3 Be7 7.Be3 Nc6
     3...Nc6:0 {C42 Petrov's Defence: Stafford Gambit} 4.Nxc6 dxc6:0 5.d3 Bc5:0 6.Be2
    3.d4:17 {C43 Petrov's Defence: Steinitz Attack} Nxe4 4.Bd3 d5 5.Nxe5 Nd7
    3.Nc3:8 Nc6
   2...d6:2 {C41 Philidor Defence} 3.d4 exd4 4.Nxd4 Nf6 5.Nc3 Be7
   2...f5:0 {C40 Latvian Gambit} 3.Nxe5 Qf6 4.d4 d6 5.Nc4
   2...d5:0 {C40 Elephant Gambit} 3.exd5 e4 4.Qe2
   2...f6:0 {C40 Damiano Defence} 3.Nxe5 Qe7:0 4.Nf3
  2.Nc3:8 {C25 Vienna Game} Nf6:65 {C26 Vienna Game: Falkbeer} 3.g3:35 d5 4.exd5 Nxd5 5.Bg2 Nxc3 6.bxc3 Bd6
    3.Bc4:45 Nc6 {C28 Vienna Game} 4.d3 Bb4 5.Ne2 d5
    3.f4:20 {C29 Vienna Gambit} d5 4.fxe5 Nxe4 5.Nf3 Be7
   2...Nc6:35 3.Bc4:60 Nf6
    3.Nf3:40
  2.Bc4:6 {C23 Bishop's Opening} Nf6 {C24 Bishop's Opening: Berlin Defence} 3.d3 c6:60 4.Nf3 d5 5.Bb3 Bd6
     3...Nc6:40 4.Nf3
  2.f4:0 {C30 King's Gambit} exf4:75 {C33 King's Gambit Accepted} 3.Nf3 {C34 King's Gambit Accepted}
     3...g5:50 4.h4 g4 5.Ne5 {C39 King's Gambit Accepted: Kieseritzky} Nf6
     3...d5:50 {C36 King's Gambit Accepted: Modern Defence} 4.exd5 Nf6
    3.Bc4:0 {C33 King's Gambit Accepted: Bishop's Gambit} Nf6 4.Nc3 c6
   2...d5:25 {C31 King's Gambit: Falkbeer Countergambit} 3.exd5 exf4 4.Nf3
  2.d4:0 {C21 Centre Game} exd4 3.Qxd4 Nc6 {C22 Centre Game} 4.Qe3 Nf6 5.Nc3 Bb4
    3.c3:0 {C21 Danish Gambit} d5 4.exd5 Qxd5 5.cxd4 Nc6 6.Nf3
  2.Qh5:0 {C20 Wayward Queen Attack} Nc6 3.Bc4 g6 4.Qf3 Nf6
  2.d3:0 Nf6 3.Nf3 Nc6

 1...c5:36 {B20 Sicilian Defence} 2.Nf3:80 {B27 Sicilian Defence} d6:45 {B50 Sicilian Defence}
    3.d4:82 cxd4 4.Nxd4 {B54 Sicilian Defence: Open} Nf6 5.Nc3 {B56 Sicilian Defence: Open}
         5...a6:60 {B90 Sicilian Defence: Najdorf} 6.Be3:35 {B90 Sicilian Defence: Najdorf, English Attack}
           6...e5 7.Nb3 Be6
          6.Bg5:25 {B94 Sicilian Defence: Najdorf} e6 7.f4 {B96 Sicilian Defence: Najdorf} Be7
          6.Be2:20 {B92 Sicilian Defence: Najdorf, Opocensky} e5 7.Nb3 Be7
          6.h3:12 {B90 Sicilian Defence: Najdorf, Adams Attack} e5 7.Nde2 h5
          6.Bc4:8 {Sicilian Defence: Najdorf, Sozin Attack} e6 7.Bb3 b5
         5...Nc6:20 {Sicilian Defence: Classical} 6.Bg5:75 {B60 Sicilian Defence: Richter-Rauzer} e6 7.Qd2 a6
          6.Bc4:25 {B57 Sicilian Defence: Sozin Attack} e6 7.Be3 a6
         5...g6:14 {B70 Sicilian Defence: Dragon} 6.Be3:80 Bg7
            7.f3 {B75 Sicilian Defence: Dragon, Yugoslav Attack} O-O
          6.Be2:20 Bg7 7.O-O O-O
         5...e6:6 {B80 Sicilian Defence: Scheveningen} 6.Be2:50 a6 7.O-O Be7
          6.g4:50 {B81 Sicilian Defence: Scheveningen, Keres Attack} h6 7.h4 Nc6
    3.Bb5+:18 {B51 Sicilian Defence: Moscow} Bd7:60 {B52 Sicilian Defence: Moscow} 4.Bxd7+ Qxd7 5.O-O Nf6
     3...Nd7:40 4.O-O a6 5.Bd3 Ngf6
    3.Bc4:0 Nf6 4.d3 Nc6
   2...Nc6:28 {B30 Sicilian Defence} 3.d4:62 cxd4 4.Nxd4 {B32 Sicilian Defence: Open} Nf6:60 5.Nc3
         5...e5:70 {B33 Sicilian Defence: Sveshnikov} 6.Ndb5 d6 7.Bg5 a6
         5...d6:30
       4...g6:20 {Sicilian Defence: Accelerated Dragon} 5.c4:55 {B36 Sicilian Defence: Maróczy Bind} Nf6
          6.Nc3 d6
        5.Nc3:45 Bg7 6.Be3 Nf6 7.Bc4 O-O
       4...e5:8 5.Nb5 d6 {B32 Sicilian Defence: Kalashnikov} 6.c4 Be7
       4...e6:12
    3.Bb5:38 {B30 Sicilian Defence: Rossolimo} g6:60 {B31 Sicilian Defence: Rossolimo} 4.O-O:55 Bg7 5.Re1 Nf6
      4.Bxc6:45 dxc6 5.d3 Bg7 6.h3 Nf6
     3...e6:40 4.O-O Nge7 5.Re1 a6
    3.Bc4:0 e6 4.O-O Nf6
   2...e6:25 {B40 Sicilian Defence} 3.d4 cxd4 4.Nxd4 {Sicilian Defence: Open}
       4...Nc6:45 {B44 Sicilian Defence: Taimanov} 5.Nc3 Qc7 {B47 Sicilian Defence: Taimanov} 6.Be3 a6
            7.Qd2 Nf6
       4...a6:35 {B41 Sicilian Defence: Kan} 5.Bd3:55 {B42 Sicilian Defence: Kan} Nf6 6.O-O Qc7
        5.Nc3:45 {B43 Sicilian Defence: Kan} Qc7 6.Bd3 Nf6
       4...Nf6:20 5.Nc3 Nc6 {B45 Sicilian Defence: Four Knights} 6.Nxc6 bxc6 7.e5 Nd5
   2...g6:2 {B27 Sicilian Defence: Hyperaccelerated Dragon} 3.d4 cxd4 4.Nxd4 Nc6
   2...a6:0 {B28 Sicilian Defence: O'Kelly} 3.c3 d5 4.exd5 Qxd5 5.d4
   2...Nf6:0 {B29 Sicilian Defence: Nimzowitsch} 3.e5 Nd5 4.Nc3
  2.c3:10 {B22 Sicilian Defence: Alapin} Nf6:55 3.e5 Nd5 4.d4:50 cxd4 5.Nf3 Nc6
      4.Nf3:50 Nc6 5.Bc4 Nb6 6.Bb3 d5
   2...d5:45 3.exd5 Qxd5 4.d4 Nf6 5.Nf3 e6
  2.Nc3:10 {B23 Sicilian Defence: Closed} Nc6:65 3.g3:45 {B24 Sicilian Defence: Closed} g6 4.Bg2 Bg7 5.d3 d6
    3.Nf3:40 e5 4.Bc4 Be7 5.d3 d6
    3.f4:15 {B23 Sicilian Defence: Grand Prix Attack} g6 4.Nf3 Bg7 5.Bb5 Nd4
   2...d6:35 3.Nf3 Nf6 4.d4 cxd4 5.Nxd4
  2.d4:0 cxd4 3.c3 {B21 Sicilian Defence: Smith-Morra Gambit} dxc3 4.Nxc3 Nc6 5.Nf3 d6 6.Bc4 a6
  2.f4:0 {B21 Sicilian Defence: McDonnell Attack} d5 3.exd5 Nf6
  2.b4:0 {B20 Sicilian Defence: Wing Gambit} cxb4 3.a3 d5
  2.Bc4:0 {B20 Sicilian Defence: Bowdler Attack} e6 3.Nf3 Nc6

 1...e6:13 {C00 French Defence} 2.d4:94 d5 3.Nc3:48 {C10 French Defence}
     3...Nf6:45 {C11 French Defence: Classical} 4.e5:60 {C11 French Defence: Steinitz} Nfd7 5.f4 c5 6.Nf3 Nc6
      4.Bg5:40 Be7:40 {C13 French Defence: Classical} 5.e5 Nfd7 6.Bxe7 Qxe7 {C14 French Defence: Classical}
       4...dxe4:35 {French Defence: Burn} 5.Nxe4 Be7 6.Bxf6 Bxf6
       4...Bb4:25 {C12 French Defence: MacCutcheon} 5.e5 h6 6.Bd2 Bxc3 7.bxc3 Ne4
     3...Bb4:42 {C15 French Defence: Winawer} 4.e5 c5 {C17 French Defence: Winawer} 5.a3 Bxc3+
          6.bxc3 {C18 French Defence: Winawer} Ne7
     3...dxe4:13 {C10 French Defence: Rubinstein} 4.Nxe4 Nd7 5.Nf3 Ngf6 6.Nxf6+ Nxf6
    3.Nd2:28 {C03 French Defence: Tarrasch} c5:55 {C07 French Defence: Tarrasch, Open} 4.exd5 Qxd5:55
        5.Ngf3 cxd4 6.Bc4 Qd6
       4...exd5:45 {C08 French Defence: Tarrasch, Open} 5.Ngf3 Nc6 6.Bb5 Bd6
     3...Nf6:45 {C05 French Defence: Tarrasch, Closed} 4.e5 Nfd7 5.Bd3 c5 6.c3 Nc6
    3.e5:20 {C02 French Defence: Advance} c5 4.c3 Nc6 5.Nf3 Qb6:55 6.a3 c4
         5...Bd7:45 6.Be2 Nge7
    3.exd5:4 {C01 French Defence: Exchange} exd5 4.Nf3 Nf6 5.Bd3 Bd6
  2.d3:6 {C00 French Defence: King's Indian Attack} d5 3.Nd2 Nf6 4.Ngf3 c5 5.g3 Nc6
  2.Nf3:0 d5 3.Nc3 Nf6

 1...c6:11 {B10 Caro-Kann Defence} 2.d4:85 d5 {B12 Caro-Kann Defence} 3.e5:42 {B12 Caro-Kann Defence: Advance}
     3...Bf5:78 4.Nf3:70 e6 5.Be2 {B12 Caro-Kann Defence: Advance, Short} c5 6.Be3 Nd7
      4.h4:30 h5 5.Bd3 Bxd3 6.Qxd3 e6
     3...c5:22 4.dxc5 e6 5.Nf3 Bxc5
    3.Nc3:36 {B15 Caro-Kann Defence} dxe4 4.Nxe4 Bf5:58 {B18 Caro-Kann Defence: Classical}
        5.Ng3 Bg6 6.h4 h6 7.Nf3 Nd7 {B19 Caro-Kann Defence: Classical}
       4...Nd7:20 {B17 Caro-Kann Defence: Karpov} 5.Nf3 Ngf6 6.Nxf6+ Nxf6
       4...Nf6:22 5.Nxf6+ exf6 {B15 Caro-Kann Defence: Tartakower} 6.c3 Bd6 7.Bd3 O-O
    3.exd5:22 {B13 Caro-Kann Defence: Exchange} cxd5 4.Bd3:55 Nc6 5.c3 Nf6 6.Bf4 Bg4
      4.c4:45 {B13 Caro-Kann Defence: Panov Attack} Nf6 5.Nc3 e6 {B14 Caro-Kann Defence: Panov Attack}
          6.Nf3 Bb4
    3.Nd2:0 dxe4 4.Nxe4
    3.f3:0 {B12 Caro-Kann Defence: Fantasy} e6 4.Nc3 Bb4
  2.Nc3:15 d5 3.Nf3 {Caro-Kann Defence: Two Knights} Bg4 {B11 Caro-Kann Defence: Two Knights}
      4.h3 Bxf3 5.Qxf3 e6
  2.Nf3:0 d5 3.Nc3

 1...d5:2 {B01 Scandinavian Defence} 2.exd5 Qxd5:80 3.Nc3 Qa5:55 4.d4 Nf6 5.Nf3 Bf5
     3...Qd6:45 4.d4 Nf6 5.Nf3 c6
     3...Qd8:0 4.d4 Nf6 5.Nf3
   2...Nf6:20 {B01 Scandinavian Defence: Modern} 3.d4 Nxd5 4.Nf3 g6

 1...d6:2 {Pirc Defence} 2.d4 Nf6 3.Nc3 g6:70 {B07 Pirc Defence}
      4.Nf3:35 {B08 Pirc Defence: Classical} Bg7 5.Be2 O-O 6.O-O c6
      4.f4:30 {B09 Pirc Defence: Austrian Attack} Bg7 5.Nf3 O-O 6.Bd3 Na6
      4.Be3:35 c6 5.Qd2 b5
     3...e5:30 4.Nf3 Nbd7 {C41 Philidor Defence: Hanham} 5.Bc4 Be7 6.O-O O-O

 1...g6:1 {B06 Modern Defence} 2.d4 Bg7 3.Nc3 d6 4.Be3 a6 5.Qd2 Nd7

 1...Nf6:1 {B02 Alekhine's Defence} 2.e5 Nd5 3.d4 {B03 Alekhine's Defence} d6
      4.Nf3:65 {B04 Alekhine's Defence: Modern} dxe5 5.Nxe5 c6
      4.c4:35 Nb6 5.exd6:80 {B03 Alekhine's Defence: Exchange} exd6 6.Nc3 Be7
        5.f4:20 {B03 Alekhine's Defence: Four Pawns Attack} dxe5 6.fxe5 Nc6 7.Be3 Bf5
  2.Nc3:0 e5

 1...Nc6:0 {B00 Nimzowitsch Defence} 2.Nf3 d6 3.d4 Nf6 4.Nc3
 1...b6:0 {B00 Owen's Defence} 2.d4 Bb7 3.Bd3 e6 4.Nf3
 1...a6:0 {B00 St George Defence} 2.d4 b5 3.Nf3 Bb7 4.Bd3
 1...g5:0 {B00 Borg Defence} 2.d4
 1...f6:0 {B00 Barnes Defence} 2.d4
 1...h6:0 2.d4
 1...f5:0 2.exf5
`;
