format: 1
languages: [zh, en]
frameworks:
  torch: 2.16.0
  paddle: 3.3.1
  torchvision: 0.29.2
guides: [site/docs/porting.md, site/docs/operators.md, site/docs/checkpoints.md, site/docs/routes.md]
