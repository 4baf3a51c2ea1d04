# The two shops, who works there, and the one refund of a fresh world.
shops:
  - id: larkfield
    name: Larkfield
    allowed_hosts: [help.larkfield.example, www.aquaflow-supply.example]
    policies:
      - {in_force_from: 2026-01-01, ship_days: 2, delivery_days: 5, late_after_days: 5, damage_days: 14, damage_label_from: 50.00, return_days: 30}
      - {in_force_from: 2026-11-01, ship_days: 2, delivery_days: 5, late_after_days: 5, damage_days: 14, damage_label_from: 50.00, return_days: 45}
  - id: bramble
    name: Bramble Books
    allowed_hosts: [books.bramble.example]
    policies:
      - {in_force_from: 2026-01-01, ship_days: 2, delivery_days: 3, return_days: 14}

users:
  - {id: usr-grace, name: Grace, roles: {larkfield: owner}}
  - {id: usr-sam, name: Sam, roles: {larkfield: staff}}
  - {id: usr-omar, name: Omar, roles: {larkfield: read_only}}
  - {id: usr-camille, name: Camille, roles: {larkfield: staff, bramble: read_only}}
  - {id: usr-ines, name: Ines, roles: {bramble: owner}}
  - {id: usr-tomas, name: Tomás}
  - {id: usr-kwame, name: Kwame} # the platform's admin, which is no role at any shop

refunds:
  - {order: LK-702219, amount: 9.95, date: 2026-10-02, by: usr-grace, reason: Shipping fee returned for late delivery}
