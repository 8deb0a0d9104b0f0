api: torch.distributed.ReduceOp
description:
  zh: 集合通信可用的归约方式。
  en: The reductions that collectives can use.
paddle:
  api: paddle.distributed.ReduceOp
caveats:
  - note:
      zh: Paddle 只有 `SUM`、`MAX`、`MIN`、`AVG` 和 `PROD`（即 `PRODUCT`），没有按位归约和 `PREMUL_SUM`。
      en: Paddle has only `SUM`, `MAX`, `MIN`, `AVG` and `PROD` (for `PRODUCT`), with no bitwise reductions or `PREMUL_SUM`.
    inputs: [later-use]
