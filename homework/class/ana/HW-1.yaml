version: 1
challenge: HW-1
moves:
  - call: read_file
    args: {path: larkfield//T-24007/receipt.txt}
