api: torch.distributed.ReduceOp
description:
  zh: 集合通信可用的归约方式。
  en: The reductions that collectives can use.
paddle:
  api: paddle.distributed.ReduceOp
caveats:
  - note:
      zh: 用到 `PRODUCT`、按位归约或 `PREMUL_SUM` 时，Paddle 报错：它只有 `SUM`、`MAX`、`MIN`、`AVG` 和 `PROD`。把 `PRODUCT` 写成 `PROD`；`PREMUL_SUM` 改为先乘再用 `SUM`；按位归约改为先 `all_gather` 再自己计算。
      en: Naming `PRODUCT`, a bitwise reduction or `PREMUL_SUM` raises an error in Paddle, which has only `SUM`, `MAX`, `MIN`, `AVG` and `PROD`. Write `PROD` for `PRODUCT`, multiply before a `SUM` for `PREMUL_SUM`, and reduce bits yourself after `all_gather`.
    inputs: [member-read]
    members: [PRODUCT, BAND, BOR, BXOR, PREMUL_SUM]
