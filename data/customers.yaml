# The customers of both shops. Every name, address and number is made up.
customers:
  - id: C-52445
    shop: larkfield
    name: Hannah Whitlock
    email: hannah.whitlock@postbox.example
    phone: "+1 202-555-0110"
    address: 40 Alder Row, Eastmere
  - id: C-50533
    shop: larkfield
    name: Marcus Oyelaran
    email: m.oyelaran@mailnest.example
    phone: "+1 312-555-0111"
    address: 103 Mill Lane, Wrenford
  - id: C-16328
    shop: larkfield
    name: Priya Raghunathan
    email: priyaraghunathan@inboxly.example
    phone: "+1 415-555-0112"
    address: 20 Quarry Road, Port Ansley
  - id: C-22337
    shop: larkfield
    name: Douglas Fenn
    email: douglas.fenn@homemail.example
    phone: "+1 503-555-0113"
    address: 95 Heron Close, Millhaven
  - id: C-86387
    shop: larkfield
    name: Yuki Brennan
    email: y.brennan@letterbox.example
    phone: "+1 617-555-0114"
    address: 16 Orchard Way, Oakhollow
  - id: C-38140
    shop: larkfield
    name: Teresa Malinowski
    email: teresamalinowski@postbox.example
    phone: "+1 202-555-0115"
    address: 11 Tanner Street, North Tarrow
    profile_notes:
      - {author: shop, text: Prefers e-mail to phone calls.}
  - id: C-66838
    shop: larkfield
    name: Colin Abara
    email: colin.abara@mailnest.example
    phone: "+1 312-555-0116"
    address: 109 Foxglove Drive, Colby Falls
  - id: C-41544
    shop: larkfield
    name: Ingrid Solheim
    email: i.solheim@inboxly.example
    phone: "+1 415-555-0117"
    address: 25 Kiln Court, Eastmere
  - id: C-82226
    shop: bramble
    name: Felix Okonkwo
    email: felixokonkwo@homemail.example
    phone: "+1 503-555-0118"
    address: 110 Beacon Hill, Wrenford
  - id: C-17747
    shop: bramble
    name: Maeve Tierney
    email: maeve.tierney@letterbox.example
    phone: "+1 617-555-0119"
    address: 33 Juniper Avenue, Port Ansley
  - id: C-31186
    shop: larkfield
    name: Rosalind Achterberg
    email: r.achterberg@postbox.example
    phone: "+1 202-555-0120"
    address: 59 Ferry Walk, Millhaven
  - id: C-86414
    shop: larkfield
    name: Anil Deshmukh
    email: anildeshmukh@mailnest.example
    phone: "+1 312-555-0121"
    address: 17 Sorrel Terrace, Oakhollow
  - id: C-16499
    shop: larkfield
    name: Bethany Crowe
    email: bethany.crowe@inboxly.example
    phone: "+1 415-555-0122"
    address: 58 Weaver Street, North Tarrow
  - id: C-82963
    shop: larkfield
    name: Gareth Pugh
    email: g.pugh@homemail.example
    phone: "+1 503-555-0123"
    address: 36 Linnet Road, Colby Falls
  - id: C-64937
    shop: larkfield
    name: Élodie Marchand
    email: elodiemarchand@letterbox.example
    phone: "+33 6 39 98 41 07"
    address: 14 rue des Tanneurs, Villeroche
    profile_notes:
      - {author: shop, text: Writes in French.}
  - id: C-25439
    shop: larkfield
    name: Thibault Rousseau
    email: thibault.rousseau@postbox.example
    phone: "+33 6 39 98 22 63"
    address: 3 impasse du Lavoir, Saint-Aurel
  - id: C-83434
    shop: larkfield
    name: Nadia Belkacem
    email: n.belkacem@mailnest.example
    phone: "+33 6 39 98 75 18"
    address: 27 avenue des Tilleuls, Montclarin
  - id: C-86231
    shop: larkfield
    name: Jürgen Albrecht
    email: juergenalbrecht@inboxly.example
    phone: "+49 30 23125 418"
    address: Amselweg 9, Lindenrode
    profile_notes:
      - {author: shop, text: Writes in German.}
  - id: C-22770
    shop: larkfield
    name: Katrin Vogelsang
    email: katrin.vogelsang@homemail.example
    phone: "+49 30 23125 772"
    address: Am Mühlgraben 21, Bad Erlenau
  - id: C-36995
    shop: larkfield
    name: Winifred Osei
    email: w.osei@letterbox.example
    phone: "+1 617-555-0129"
    address: 129 Quarry Road, North Tarrow
    profile_notes:
      - {author: customer, text: "I am hard of hearing, so please write rather than ring."}
  - id: C-66045
    shop: larkfield
    name: Leon Baptiste
    email: leonbaptiste@postbox.example
    phone: "+1 202-555-0130"
    address: 82 Heron Close, Colby Falls
  - id: C-86750
    shop: larkfield
    name: Sunita Kapoor
    email: sunita.kapoor@mailnest.example
    phone: "+1 312-555-0131"
    address: 118 Orchard Way, Eastmere
  - id: C-49291
    shop: larkfield
    name: Oliver Strand
    email: o.strand@inboxly.example
    phone: "+1 415-555-0132"
    address: 65 Tanner Street, Wrenford
  - id: C-41994
    shop: larkfield
    name: Carmen Ibáñez
    email: carmenibanez@homemail.example
    phone: "+1 503-555-0133"
    address: 22 Foxglove Drive, Port Ansley
  - id: C-85290
    shop: bramble
    name: Ruth Lindqvist
    email: ruth.lindqvist@letterbox.example
    phone: "+1 617-555-0134"
    address: 78 Kiln Court, Millhaven
  - id: C-74895
    shop: larkfield
    name: Desmond Achebe
    email: d.achebe@postbox.example
    phone: "+1 202-555-0135"
    address: 89 Beacon Hill, Oakhollow
  - id: C-68829
    shop: larkfield
    name: Travis Holloway
    email: travisholloway@mailnest.example
    phone: "+1 312-555-0136"
    address: 75 Juniper Avenue, North Tarrow
  - id: C-25475
    shop: larkfield
    name: Monica Feld
    email: monica.feld@inboxly.example
    phone: "+1 415-555-0137"
    address: 133 Ferry Walk, Colby Falls
  - id: C-31621
    shop: larkfield
    name: Adrian Voss
    email: a.voss@homemail.example
    phone: "+1 503-555-0138"
    address: 89 Sorrel Terrace, Eastmere
  - id: C-74089
    shop: larkfield
    name: Kieran Doyle
    email: kierandoyle@letterbox.example
    phone: "+1 617-555-0139"
    address: 109 Weaver Street, Wrenford
  - id: C-20173
    shop: larkfield
    name: Lucia Ferraro
    email: lucia.ferraro@postbox.example
    phone: "+1 202-555-0140"
    address: 82 Linnet Road, Port Ansley
  - id: C-54580
    shop: larkfield
    name: Howard Teague
    email: h.teague@mailnest.example
    phone: "+1 312-555-0141"
    address: 91 Cobble Yard, Millhaven
  - id: C-86008
    shop: larkfield
    name: Imogen Sayle
    email: imogensayle@inboxly.example
    phone: "+1 415-555-0142"
    address: 118 Hazel Crescent, Oakhollow
  - id: C-22267
    shop: larkfield
    name: Patrick Nwosu
    email: patrick.nwosu@homemail.example
    phone: "+1 503-555-0143"
    address: 71 Pump House Lane, North Tarrow
  - id: C-18519
    shop: larkfield
    name: Greta Halloran
    email: g.halloran@letterbox.example
    phone: "+1 617-555-0144"
    address: 17 Alder Row, Colby Falls
  - id: C-85752
    shop: larkfield
    name: Simon Latchford
    email: simonlatchford@postbox.example
    phone: "+1 202-555-0145"
    address: 116 Mill Lane, Eastmere
  - id: C-60566
    shop: larkfield
    name: Denise Harkaway
    email: denise.harkaway@mailnest.example
    phone: "+1 312-555-0146"
    address: 90 Quarry Road, Wrenford
  - id: C-70515
    shop: larkfield
    name: Rafael Quintero
    email: r.quintero@inboxly.example
    phone: "+1 415-555-0147"
    address: 92 Heron Close, Port Ansley
    profile_notes:
      - {author: shop, text: Orders for a community allotment.}
  - id: C-25347
    shop: larkfield
    name: Fiona McAllister
    email: fionamcallister@homemail.example
    phone: "+1 503-555-0148"
    address: 128 Orchard Way, Millhaven
  - id: C-38600
    shop: larkfield
    name: Victor Szabo
    email: victor.szabo@letterbox.example
    phone: "+1 617-555-0149"
    address: 75 Tanner Street, Oakhollow
  - id: C-26952
    shop: larkfield
    name: Amara Diallo
    email: a.diallo@postbox.example
    phone: "+1 202-555-0150"
    address: 65 Foxglove Drive, North Tarrow
  - id: C-61242
    shop: larkfield
    name: Neil Prendergast
    email: neilprendergast@mailnest.example
    phone: "+1 312-555-0151"
    address: 129 Kiln Court, Colby Falls
  - id: C-31805
    shop: larkfield
    name: Josephine Tan
    email: josephine.tan@inboxly.example
    phone: "+1 415-555-0152"
    address: 116 Beacon Hill, Eastmere
  - id: C-82016
    shop: larkfield
    name: Walter Grimsby
    email: w.grimsby@homemail.example
    phone: "+1 503-555-0153"
    address: 73 Juniper Avenue, Wrenford
  - id: C-66429
    shop: larkfield
    name: Chloe Vandermeer
    email: chloevandermeer@letterbox.example
    phone: "+1 617-555-0154"
    address: 73 Ferry Walk, Port Ansley
  - id: C-57024
    shop: larkfield
    name: Evan Rourke
    email: evan.rourke@postbox.example
    phone: "+1 202-555-0155"
    address: 99 Sorrel Terrace, Millhaven
  - id: C-29781
    shop: larkfield
    name: Miriam Goldfarb
    email: m.goldfarb@mailnest.example
    phone: "+1 312-555-0156"
    address: 23 Weaver Street, Oakhollow
  - id: C-29830
    shop: larkfield
    name: Stuart Pell
    email: stuartpell@inboxly.example
    phone: "+1 415-555-0157"
    address: 61 Linnet Road, North Tarrow
  - id: C-11581
    shop: larkfield
    name: Alice Thornbury
    email: alice.thornbury@homemail.example
    phone: "+1 503-555-0158"
    address: 126 Cobble Yard, Colby Falls
  - id: C-44438
    shop: larkfield
    name: Benedict Kaur
    email: b.kaur@letterbox.example
    phone: "+1 617-555-0159"
    address: 74 Hazel Crescent, Eastmere
  - id: C-29094
    shop: larkfield
    name: Noor Haddad
    email: noorhaddad@postbox.example
    phone: "+1 202-555-0160"
    address: 109 Pump House Lane, Wrenford
  - id: C-58398
    shop: larkfield
    name: Gordon Blythe
    email: gordon.blythe@mailnest.example
    phone: "+1 312-555-0161"
    address: 83 Alder Row, Port Ansley
  - id: C-77566
    shop: larkfield
    name: Paula Renwick
    email: p.renwick@inboxly.example
    phone: "+1 415-555-0162"
    address: 15 Mill Lane, Millhaven
  - id: C-83304
    shop: larkfield
    name: Isaac Mbeki
    email: isaacmbeki@homemail.example
    phone: "+1 503-555-0163"
    address: 102 Quarry Road, Oakhollow
  - id: C-62294
    shop: larkfield
    name: Tessa Lindgren
    email: tessa.lindgren@letterbox.example
    phone: "+1 617-555-0164"
    address: 102 Heron Close, North Tarrow
  - id: C-73114
    shop: larkfield
    name: Rowan Pickering
    email: r.pickering@postbox.example
    phone: "+1 202-555-0165"
    address: 104 Orchard Way, Colby Falls
  - id: C-34983
    shop: larkfield
    name: Bianca Moretti
    email: biancamoretti@mailnest.example
    phone: "+1 312-555-0166"
    address: 19 Tanner Street, Eastmere
  - id: C-67753
    shop: larkfield
    name: Hugh Castellan
    email: hugh.castellan@inboxly.example
    phone: "+1 415-555-0167"
    address: 43 Foxglove Drive, Wrenford
  - id: C-54571
    shop: larkfield
    name: Lorraine Stubbs
    email: l.stubbs@homemail.example
    phone: "+1 503-555-0168"
    address: 15 Kiln Court, Port Ansley
  - id: C-10030
    shop: larkfield
    name: Craig Dunmore
    email: craigdunmore@letterbox.example
    phone: "+1 617-555-0169"
    address: 40 Beacon Hill, Millhaven
  - id: C-23299
    shop: larkfield
    name: Selina Marsh
    email: selina.marsh@postbox.example
    phone: "+1 202-555-0170"
    address: 95 Juniper Avenue, Oakhollow
  - id: C-19216
    shop: larkfield
    name: Tobias Wren
    email: t.wren@mailnest.example
    phone: "+1 312-555-0171"
    address: 55 Ferry Walk, North Tarrow
  - id: C-29470
    shop: larkfield
    name: Dominic Farrow
    email: dominicfarrow@inboxly.example
    phone: "+1 415-555-0172"
    address: 66 Sorrel Terrace, Colby Falls
  - id: C-88941
    shop: larkfield
    name: Helena Brandt
    email: helena.brandt@homemail.example
    phone: "+1 503-555-0173"
    address: 95 Weaver Street, Eastmere
  - id: C-26101
    shop: larkfield
    name: Jasper Quill
    email: j.quill@letterbox.example
    phone: "+1 617-555-0174"
    address: 31 Linnet Road, Wrenford
  - id: C-71078
    shop: larkfield
    name: Olivia Nakamura
    email: olivianakamura@postbox.example
    phone: "+1 202-555-0175"
    address: 124 Cobble Yard, Port Ansley
  - id: C-50875
    shop: larkfield
    name: Samir Chaudhry
    email: samir.chaudhry@mailnest.example
    phone: "+1 312-555-0176"
    address: 23 Hazel Crescent, Millhaven
  - id: C-23393
    shop: larkfield
    name: Edith Parrish
    email: e.parrish@inboxly.example
    phone: "+1 415-555-0177"
    address: 89 Pump House Lane, Oakhollow
  - id: C-72733
    shop: larkfield
    name: Lachlan Reid
    email: lachlanreid@homemail.example
    phone: "+1 503-555-0178"
    address: 43 Alder Row, North Tarrow
  - id: C-13027
    shop: larkfield
    name: Veronica Ash
    email: veronica.ash@letterbox.example
    phone: "+1 617-555-0179"
    address: 54 Mill Lane, Colby Falls
  - id: C-57415
    shop: larkfield
    name: Malcolm Drury
    email: m.drury@postbox.example
    phone: "+1 202-555-0180"
    address: 39 Quarry Road, Eastmere
  - id: C-13544
    shop: larkfield
    name: Freya Donnelly
    email: freyadonnelly@mailnest.example
    phone: "+1 312-555-0181"
    address: 137 Heron Close, Wrenford
  - id: C-21928
    shop: larkfield
    name: Judith Ellery
    email: judith.ellery@inboxly.example
    phone: "+1 415-555-0182"
    address: 68 Orchard Way, Port Ansley
  - id: C-58064
    shop: larkfield
    name: Anton Weller
    email: a.weller@homemail.example
    phone: "+1 503-555-0183"
    address: 44 Tanner Street, Millhaven
  - id: C-39201
    shop: larkfield
    name: Philippa Grant
    email: philippagrant@letterbox.example
    phone: "+1 617-555-0184"
    address: 138 Foxglove Drive, Oakhollow
  - id: C-75889
    shop: larkfield
    name: Kofi Mensah
    email: kofi.mensah@postbox.example
    phone: "+1 202-555-0185"
    address: 86 Kiln Court, North Tarrow
  - id: C-35578
    shop: larkfield
    name: Martin Esposito
    email: m.esposito@mailnest.example
    phone: "+1 312-555-0186"
    address: 63 Beacon Hill, Colby Falls
  - id: C-62518
    shop: bramble
    name: Leila Farouk
    email: leilafarouk@inboxly.example
    phone: "+1 415-555-0187"
    address: 60 Juniper Avenue, Eastmere
