api: torch.distributed.batch_isend_irecv
description:
  zh: 同时发起一批点对点通信，返回可等待的任务列表。
  en: Starts a batch of point-to-point operations and returns tasks to wait on.
signature: (p2p_op_list)
paddle:
  api: paddle.distributed.batch_isend_irecv
  signature: (p2p_op_list)
params:
  - torch: p2p_op_list
    paddle: p2p_op_list
    note:
      zh: 由 `P2POp` 组成的列表。
      en: A list of `P2POp`.
