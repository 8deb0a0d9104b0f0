format: 1
languages: [zh, en]
frameworks:
  torch: 2.13.0
  paddle: 3.3.1
