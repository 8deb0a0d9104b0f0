api: torch.distributed.tensor.distribute_tensor
description:
  zh: 把完整的 Tensor 分布到进程网格上。
  en: Spreads a whole tensor over a grid of processes.
signature: (tensor, device_mesh=None, placements=None, *, src_data_rank=0)
headline: [device_mesh, placements]
recipe: '... if device_mesh is None or placements is None else paddle.distributed.shard_tensor(tensor, device_mesh, list(placements))'
prose:
  zh: PyTorch 默认分发 0 号进程的数据。在 Paddle 中要让各进程传入相同的数据。
  en: By default PyTorch hands out the data of rank 0. In Paddle, give every process the same data.
examples:
  - torch: |-
      from torch.distributed.tensor import Shard, distribute_tensor

      mesh = torch.distributed.DeviceMesh('cuda', [0, 1])
      x = distribute_tensor(torch.ones(4, 2), mesh, [Shard(0)])
    paddle: |-
      import paddle.distributed as dist

      mesh = dist.ProcessMesh([0, 1])
      x = dist.shard_tensor(paddle.ones([4, 2]), mesh, [dist.Shard(0)])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
