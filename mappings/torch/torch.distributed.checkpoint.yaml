api: torch.distributed.checkpoint
description:
  zh: 由多个进程共同读写检查点的工具包。
  en: The toolkit for checkpoints that several processes read and write together.
state: missing
reason:
  zh: Paddle 的分片检查点是另一种格式。把 `state_dict()` 交给 `paddle.distributed.save_state_dict` 和 `paddle.distributed.load_state_dict`；已有的检查点先在 PyTorch 中合并成完整的权重。
  en: Paddle's sharded checkpoints have another format. Give `state_dict()` to `paddle.distributed.save_state_dict` and `paddle.distributed.load_state_dict`; merge an existing checkpoint into whole weights in PyTorch first.
