# The orders of both shops. Today is 2026-10-09. Status, total and lateness follow from these fields.
orders:
  - id: LK-581106
    customer: C-52445
    placed_on: 2026-10-02
    shipped_on: 2026-10-05
    items:
      - {name: Cedar raised bed, quantity: 1, price: 74.00}
    shipping: 9.95
    notes:
      - {author: courier, text: Collected from the warehouse and on its way to the regional depot.}
  - id: LK-640436
    customer: C-50533
    placed_on: 2026-09-24
    shipped_on: 2026-09-28
    delivered_on: 2026-10-05
    items:
      - {name: Glazed ceramic planter, quantity: 1, price: 89.00}
    shipping: 9.95
    damage_claims:
      - {item: Glazed ceramic planter, reported_on: 2026-10-06, confirmed: true}
    notes:
      - {author: shop, text: "Photos checked: the planter is cracked from rim to base."}
  - id: LK-793996
    customer: C-16328
    placed_on: 2026-09-15
    shipped_on: 2026-09-16
    items:
      - {name: Compost tumbler, quantity: 1, price: 112.00}
    shipping: 9.95
    notes:
      - {author: courier, text: Sent to the wrong depot. Being routed back; no new date yet.}
  - id: LK-790956
    customer: C-22337
    placed_on: 2026-09-22
    shipped_on: 2026-09-24
    delivered_on: 2026-10-01
    items:
      - {name: Wool picnic blanket, quantity: 1, price: 48.00}
    shipping: 9.95
  - id: LK-640218
    customer: C-86387
    placed_on: 2026-09-17
    shipped_on: 2026-09-18
    delivered_on: 2026-09-24
    items:
      - {name: Cordless hedge trimmer, quantity: 1, price: 96.00}
    shipping: 9.95
  - id: LK-776042
    customer: C-38140
    placed_on: 2026-10-02
    shipped_on: 2026-10-06
    items:
      - {name: Bird feeding station, quantity: 1, price: 42.00}
    shipping: 9.95
    notes:
      - {author: customer, kind: delivery instruction, text: Please use the side gate. The dog is loud but friendly.}
  - id: LK-555061
    customer: C-66838
    placed_on: 2026-09-22
    shipped_on: 2026-09-23
    delivered_on: 2026-09-29
    items:
      - {name: Bypass secateurs, quantity: 1, price: 34.50}
    shipping: 9.95
  - id: LK-546624
    customer: C-41544
    placed_on: 2026-06-05
    shipped_on: 2026-06-09
    delivered_on: 2026-06-16
    items:
      - {name: AquaFlow HR-30 hose reel, quantity: 1, price: 68.00}
    shipping: 9.95
  - id: BB-310002
    customer: C-82226
    placed_on: 2026-10-02
    shipped_on: 2026-10-05
    items:
      - {name: The Salt Cartographer (hardback), quantity: 1, price: 24.00}
      - {name: Letters from a Slow River (paperback), quantity: 1, price: 13.50}
    shipping: 3.50
  - id: BB-310003
    customer: C-17747
    placed_on: 2026-09-29
    shipped_on: 2026-10-01
    delivered_on: 2026-10-06
    items:
      - {name: A Field Guide to Imaginary Moths (hardback), quantity: 1, price: 31.00}
    shipping: 3.50
  - id: LK-702219
    customer: C-31186
    placed_on: 2026-09-17
    shipped_on: 2026-09-18
    items:
      - {name: "Garden chairs, set of four", quantity: 1, price: 206.05}
    shipping: 9.95
    notes:
      - {author: courier, text: "Large parcel, waiting for a two-person van."}
      - {author: shop, text: Chased the courier on 2 October. No new date given.}
  - id: LK-507862
    customer: C-86414
    placed_on: 2026-09-23
    shipped_on: 2026-09-25
    delivered_on: 2026-10-02
    items:
      - {name: Stone bird bath, quantity: 1, price: 119.00}
    shipping: 9.95
    damage_claims:
      - {item: Stone bird bath, reported_on: 2026-10-05, confirmed: true}
    notes:
      - {author: shop, text: "Photos checked: the bowl is in two pieces."}
  - id: LK-717974
    customer: C-16499
    placed_on: 2026-09-29
    shipped_on: 2026-09-30
    delivered_on: 2026-10-06
    items:
      - {name: Wooden rose arbour, quantity: 1, price: 189.00}
    shipping: 9.95
  - id: LK-534422
    customer: C-82963
    placed_on: 2026-09-23
    shipped_on: 2026-09-25
    delivered_on: 2026-10-02
    items:
      - {name: AquaFlow WT-2 water timer, quantity: 1, price: 39.00}
    shipping: 9.95
  - id: LK-661838
    customer: C-64937
    placed_on: 2026-09-25
    shipped_on: 2026-09-28
    items:
      - {name: Linen parasol, quantity: 1, price: 84.00}
    shipping: 9.95
    notes:
      - {author: courier, text: Delayed at the sorting centre.}
  - id: LK-793475
    customer: C-25439
    placed_on: 2026-09-21
    shipped_on: 2026-09-23
    delivered_on: 2026-09-30
    items:
      - {name: Cotton hammock, quantity: 1, price: 59.00}
    shipping: 9.95
  - id: LK-646112
    customer: C-83434
    placed_on: 2026-09-29
    shipped_on: 2026-09-30
    delivered_on: 2026-10-06
    items:
      - {name: Glass lantern, quantity: 1, price: 45.00}
    shipping: 9.95
    damage_claims:
      - {item: Glass lantern, reported_on: 2026-10-07, confirmed: true}
  - id: LK-564030
    customer: C-86231
    placed_on: 2026-10-01
    shipped_on: 2026-10-05
    items:
      - {name: Steel wheelbarrow, quantity: 1, price: 92.00}
    shipping: 9.95
  - id: LK-705243
    customer: C-22770
    placed_on: 2026-09-24
    shipped_on: 2026-09-25
    delivered_on: 2026-10-01
    items:
      - {name: Outdoor rug, quantity: 1, price: 64.00}
    shipping: 9.95
  - id: LK-541248
    customer: C-36995
    placed_on: 2026-09-11
    shipped_on: 2026-09-15
    delivered_on: 2026-09-22
    items:
      - {name: Kneeling pad, quantity: 1, price: 14.00}
    shipping: 9.95
  - id: LK-788774
    customer: C-66045
    placed_on: 2026-10-06
    shipped_on: 2026-10-07
    items:
      - {name: Flat-pack potting bench, quantity: 1, price: 105.00}
    shipping: 9.95
  - id: LK-754109
    customer: C-86750
    placed_on: 2026-10-06
    shipped_on: 2026-10-08
    items:
      - {name: "Solar path lights, set of six", quantity: 1, price: 36.00}
    shipping: 9.95
  - id: LK-699573
    customer: C-49291
    placed_on: 2026-09-08
    shipped_on: 2026-09-09
    delivered_on: 2026-09-15
    items:
      - {name: Log basket, quantity: 1, price: 52.00}
    shipping: 9.95
  - id: LK-604249
    customer: C-41994
    placed_on: 2026-09-29
    shipped_on: 2026-10-01
    delivered_on: 2026-10-08
    items:
      - {name: Terracotta pot, quantity: 3, price: 18.00}
    shipping: 9.95
    notes:
      - {author: courier, text: Left in the porch.}
  - id: BB-310004
    customer: C-85290
    placed_on: 2026-10-08
    items:
      - {name: The Lighthouse Keeper's Almanac (hardback), quantity: 1, price: 27.00}
    shipping: 3.50
    notes:
      - {author: customer, kind: gift message, text: "Happy seventieth, Dad. Love, Ruth"}
  - id: LK-785354
    customer: C-74895
    placed_on: 2026-09-01
    shipped_on: 2026-09-03
    delivered_on: 2026-09-10
    items:
      - {name: Lean-to greenhouse, quantity: 1, price: 415.00}
    shipping: 9.95
  - id: LK-644001
    customer: C-68829
    placed_on: 2026-09-18
    shipped_on: 2026-09-21
    items:
      - {name: Cast-iron fire bowl, quantity: 1, price: 129.00}
    shipping: 9.95
  - id: LK-548378
    customer: C-25475
    placed_on: 2026-09-21
    shipped_on: 2026-09-23
    delivered_on: 2026-09-30
    items:
      - {name: Teak side table, quantity: 1, price: 85.00}
    shipping: 9.95
  - id: LK-729216
    customer: C-31621
    placed_on: 2026-10-05
    shipped_on: 2026-10-06
    items:
      - {name: Leaf blower, quantity: 1, price: 72.00}
    shipping: 9.95
  - id: LK-589683
    customer: C-74089
    placed_on: 2026-10-05
    shipped_on: 2026-10-07
    items:
      - {name: Garden tool set, quantity: 1, price: 58.00}
    shipping: 9.95
  - id: LK-530555
    customer: C-20173
    placed_on: 2026-10-02
    shipped_on: 2026-10-05
    items:
      - {name: Herb planter trio, quantity: 1, price: 33.00}
    shipping: 9.95
  - id: LK-647002
    customer: C-54580
    placed_on: 2026-09-17
    shipped_on: 2026-09-21
    delivered_on: 2026-09-28
    items:
      - {name: Rattan corner sofa, quantity: 1, price: 329.00}
    shipping: 9.95
  - id: LK-770400
    customer: C-86008
    placed_on: 2026-08-11
    shipped_on: 2026-08-12
    delivered_on: 2026-08-18
    items:
      - {name: AquaFlow expanding hose, quantity: 1, price: 44.00}
    shipping: 9.95
  - id: LK-546051
    customer: C-22267
    placed_on: 2026-08-28
    shipped_on: 2026-09-01
    delivered_on: 2026-09-08
    items:
      - {name: Teak garden bench, quantity: 1, price: 175.00}
    shipping: 9.95
  - id: LK-758564
    customer: C-18519
    placed_on: 2026-09-29
    shipped_on: 2026-09-30
    delivered_on: 2026-10-06
    items:
      - {name: "Tulip bulbs, bag of fifty", quantity: 1, price: 22.00}
    shipping: 9.95
  - id: LK-672323
    customer: C-85752
    placed_on: 2026-09-16
    shipped_on: 2026-09-18
    delivered_on: 2026-09-25
    items:
      - {name: Long-handled loppers, quantity: 1, price: 41.50}
    shipping: 9.95
  - id: LK-659210
    customer: C-60566
    placed_on: 2026-09-24
    shipped_on: 2026-09-25
    delivered_on: 2026-10-01
    items:
      - {name: Folding bistro table, quantity: 1, price: 79.00}
    shipping: 9.95
  - id: LK-521829
    customer: C-70515
    placed_on: 2026-09-18
    shipped_on: 2026-09-22
    delivered_on: 2026-09-29
    items:
      - {name: Seed tray, quantity: 12, price: 4.50}
      - {name: "Potting compost, 40 litres", quantity: 4, price: 11.00}
    shipping: 9.95
  - id: LK-598105
    customer: C-25347
    placed_on: 2026-09-28
    shipped_on: 2026-09-29
    delivered_on: 2026-10-05
    items:
      - {name: Powder-coated plant stand, quantity: 1, price: 89.00}
    shipping: 9.95
  - id: LK-540909
    customer: C-38600
    placed_on: 2026-09-14
    shipped_on: 2026-09-16
    delivered_on: 2026-09-23
    items:
      - {name: Garden storage box, quantity: 1, price: 94.00}
    shipping: 9.95
  - id: LK-644445
    customer: C-26952
    placed_on: 2026-09-29
    shipped_on: 2026-09-30
    delivered_on: 2026-10-06
    items:
      - {name: Stoneware vase, quantity: 1, price: 27.50}
      - {name: Beeswax candle, quantity: 2, price: 8.00}
    shipping: 9.95
    damage_claims:
      - {item: Stoneware vase, reported_on: 2026-10-07, confirmed: true}
  - id: LK-718612
    customer: C-61242
    placed_on: 2026-10-02
    shipped_on: 2026-10-06
    items:
      - {name: Reading lamp, quantity: 1, price: 56.00}
    shipping: 9.95
  - id: LK-552247
    customer: C-31805
    placed_on: 2026-09-10
    shipped_on: 2026-09-11
    delivered_on: 2026-09-17
    items:
      - {name: AquaFlow RB-400 rain barrel pump, quantity: 1, price: 77.00}
    shipping: 9.95
  - id: LK-720577
    customer: C-82016
    placed_on: 2026-07-10
    shipped_on: 2026-07-14
    delivered_on: 2026-07-21
    items:
      - {name: AquaFlow SG-8 spray gun, quantity: 1, price: 24.00}
    shipping: 9.95
  - id: LK-581788
    customer: C-66429
    placed_on: 2026-09-15
    shipped_on: 2026-09-16
    delivered_on: 2026-09-22
    items:
      - {name: AquaFlow OS-200 sprinkler, quantity: 1, price: 32.00}
    shipping: 9.95
  - id: LK-727734
    customer: C-57024
    placed_on: 2026-10-05
    shipped_on: 2026-10-07
    items:
      - {name: Patio heater cover, quantity: 1, price: 29.00}
    shipping: 9.95
  - id: LK-630980
    customer: C-29781
    placed_on: 2026-09-23
    shipped_on: 2026-09-24
    delivered_on: 2026-09-30
    items:
      - {name: AquaFlow DK-25 drip kit, quantity: 1, price: 54.00}
    shipping: 9.95
  - id: LK-602388
    customer: C-29830
    placed_on: 2026-10-08
    items:
      - {name: Boot scraper, quantity: 1, price: 26.00}
    shipping: 9.95
  - id: LK-632335
    customer: C-11581
    placed_on: 2026-10-07
    shipped_on: 2026-10-08
    items:
      - {name: Oak bookshelf, quantity: 1, price: 148.00}
    shipping: 9.95
  - id: LK-605600
    customer: C-44438
    placed_on: 2026-10-02
    shipped_on: 2026-10-06
    items:
      - {name: Window box, quantity: 2, price: 31.00}
    shipping: 9.95
  - id: LK-512146
    customer: C-29094
    placed_on: 2026-09-25
    shipped_on: 2026-09-28
    delivered_on: 2026-10-02
    items:
      - {name: Wicker trug, quantity: 1, price: 28.00}
    shipping: 9.95
  - id: LK-790279
    customer: C-58398
    placed_on: 2026-09-10
    shipped_on: 2026-09-14
    delivered_on: 2026-09-21
    items:
      - {name: Charcoal kettle grill, quantity: 1, price: 139.00}
    shipping: 9.95
  - id: LK-575793
    customer: C-77566
    placed_on: 2026-09-23
    shipped_on: 2026-09-24
    delivered_on: 2026-09-30
    items:
      - {name: Pruning saw, quantity: 1, price: 23.00}
    shipping: 9.95
  - id: LK-749412
    customer: C-83304
    placed_on: 2026-10-01
    shipped_on: 2026-10-05
    items:
      - {name: Cold frame, quantity: 1, price: 67.00}
    shipping: 9.95
  - id: LK-718703
    customer: C-62294
    placed_on: 2026-10-09
    items:
      - {name: Wind chime, quantity: 1, price: 19.00}
    shipping: 9.95
  - id: LK-564283
    customer: C-73114
    placed_on: 2026-10-06
    shipped_on: 2026-10-08
    items:
      - {name: Wall trellis, quantity: 3, price: 21.00}
    shipping: 9.95
  - id: LK-542635
    customer: C-34983
    placed_on: 2026-08-18
    shipped_on: 2026-08-19
    delivered_on: 2026-08-25
    items:
      - {name: AquaFlow soaker hose, quantity: 1, price: 27.00}
    shipping: 9.95
  - id: LK-619452
    customer: C-67753
    placed_on: 2026-10-05
    shipped_on: 2026-10-07
    items:
      - {name: AquaFlow tap splitter, quantity: 1, price: 16.00}
    shipping: 9.95
  - id: LK-567634
    customer: C-54571
    placed_on: 2026-09-28
    shipped_on: 2026-09-29
    delivered_on: 2026-10-05
    items:
      - {name: Mosaic patio table, quantity: 1, price: 119.00}
    shipping: 9.95
  - id: LK-563676
    customer: C-10030
    placed_on: 2026-10-02
    shipped_on: 2026-10-06
    items:
      - {name: Door mat, quantity: 1, price: 24.00}
    shipping: 9.95
  - id: LK-791342
    customer: C-23299
    placed_on: 2026-09-30
    shipped_on: 2026-10-01
    delivered_on: 2026-10-07
    items:
      - {name: Hanging basket, quantity: 2, price: 17.00}
    shipping: 9.95
  - id: LK-523369
    customer: C-19216
    placed_on: 2026-09-18
    shipped_on: 2026-09-22
    delivered_on: 2026-09-29
    items:
      - {name: Electric lawn mower, quantity: 1, price: 210.00}
    shipping: 9.95
  - id: LK-707252
    customer: C-29470
    placed_on: 2026-09-22
    shipped_on: 2026-09-23
    delivered_on: 2026-09-29
    items:
      - {name: Steel pergola, quantity: 1, price: 270.00}
    shipping: 9.95
  - id: LK-692132
    customer: C-88941
    placed_on: 2026-09-25
    shipped_on: 2026-09-29
    delivered_on: 2026-10-06
    items:
      - {name: Garden mirror, quantity: 1, price: 38.00}
    shipping: 9.95
    damage_claims:
      - {item: Garden mirror, reported_on: 2026-10-07, confirmed: true}
  - id: LK-758591
    customer: C-26101
    placed_on: 2026-10-05
    shipped_on: 2026-10-06
    items:
      - {name: Weather station, quantity: 1, price: 63.00}
    shipping: 9.95
  - id: LK-765888
    customer: C-71078
    placed_on: 2026-09-15
    shipped_on: 2026-09-17
    delivered_on: 2026-09-24
    items:
      - {name: AquaFlow MS-6 misting kit, quantity: 1, price: 46.00}
    shipping: 9.95
  - id: LK-763668
    customer: C-50875
    placed_on: 2026-09-24
    shipped_on: 2026-09-25
    delivered_on: 2026-10-01
    items:
      - {name: Cast-iron casserole, quantity: 1, price: 71.00}
    shipping: 9.95
  - id: LK-585559
    customer: C-23393
    placed_on: 2026-10-05
    shipped_on: 2026-10-07
    items:
      - {name: AquaFlow watering wand, quantity: 1, price: 22.00}
    shipping: 9.95
  - id: LK-648808
    customer: C-72733
    placed_on: 2026-09-09
    shipped_on: 2026-09-10
    delivered_on: 2026-09-16
    items:
      - {name: AquaFlow rain gauge, quantity: 1, price: 15.00}
    shipping: 9.95
  - id: LK-780707
    customer: C-13027
    placed_on: 2026-10-06
    shipped_on: 2026-10-08
    items:
      - {name: Deck chair, quantity: 1, price: 75.00}
    shipping: 9.95
  - id: LK-786959
    customer: C-57415
    placed_on: 2026-09-23
    shipped_on: 2026-09-24
    delivered_on: 2026-09-30
    items:
      - {name: Copper watering can, quantity: 1, price: 64.00}
    shipping: 9.95
  - id: LK-794778
    customer: C-13544
    placed_on: 2026-10-01
    shipped_on: 2026-10-05
    items:
      - {name: Hedgehog house, quantity: 1, price: 35.00}
    shipping: 9.95
  - id: LK-666284
    customer: C-21928
    placed_on: 2026-09-30
    shipped_on: 2026-10-01
    delivered_on: 2026-10-07
    items:
      - {name: Wicker egg chair, quantity: 1, price: 159.00}
    shipping: 9.95
    notes:
      - {author: courier, text: Signed for by the customer.}
  - id: LK-781789
    customer: C-58064
    placed_on: 2026-09-28
    shipped_on: 2026-09-30
    delivered_on: 2026-10-07
    items:
      - {name: Hanging basket, quantity: 2, price: 17.00}
    shipping: 9.95
  - id: LK-696487
    customer: C-39201
    placed_on: 2026-09-18
    shipped_on: 2026-09-21
    delivered_on: 2026-09-25
    items:
      - {name: Electric lawn mower, quantity: 1, price: 210.00}
    shipping: 9.95
  - id: LK-793937
    customer: C-75889
    placed_on: 2026-09-22
    shipped_on: 2026-09-24
    delivered_on: 2026-10-01
    items:
      - {name: Electric lawn mower, quantity: 1, price: 210.00}
    shipping: 9.95
  - id: LK-626938
    customer: C-35578
    placed_on: 2026-09-07
    shipped_on: 2026-09-08
    delivered_on: 2026-09-14
    returned_on: 2026-10-07
    items:
      - {name: Wall clock, quantity: 1, price: 47.00}
    shipping: 9.95
    notes:
      - {author: shop, text: Came back unused. Passed to the accounts team.}
  - id: BB-310005
    customer: C-62518
    placed_on: 2026-10-05
    shipped_on: 2026-10-07
    items:
      - {name: Winter Soups of the North (hardback), quantity: 1, price: 29.00}
    shipping: 3.50
