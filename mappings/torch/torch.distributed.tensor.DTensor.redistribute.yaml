api: torch.distributed.tensor.DTensor.redistribute
description:
  zh: 改变数据在各进程上的分布。
  en: Changes how the data lies over the processes.
signature: (device_mesh=None, placements=None, *, async_op=False, forward_dtype=None, backward_dtype=None)
headline: [device_mesh, placements]
paddle:
  api: paddle.distributed.reshard
  signature: (dist_tensor, mesh, placements)
recipe: '... if placements is None else paddle.distributed.reshard(self, self.process_mesh if device_mesh is None else device_mesh, list(placements))'
params:
  - torch: device_mesh
    paddle: mesh
    differs: usage
    note:
      zh: 进程网格，在 Paddle 中是 `ProcessMesh`；PyTorch 省略时沿用原来的网格，Paddle 要传入 `x.process_mesh`。
      en: The mesh, a `ProcessMesh` in Paddle; where PyTorch leaves it out to keep the mesh, pass `x.process_mesh` to Paddle.
  - torch: placements
    paddle: placements
    differs: usage
    note:
      zh: 网格每一维上的放置方式；Paddle 必须传入，且要写成列表。
      en: The placement on each dimension of the mesh; Paddle requires it, as a list.
  - torch: async_op
    action: drop
    note:
      zh: 是否异步通信。
      en: Whether to communicate asynchronously.
  - torch: forward_dtype
    action: unsupported
    note:
      zh: 前向通信之前转成的数据类型。
      en: The dtype cast to before the forward communication.
  - torch: backward_dtype
    action: unsupported
    note:
      zh: 反向通信之前转成的数据类型。
      en: The dtype cast to before the backward communication.
examples:
  - for: [device_mesh, placements]
    torch: |-
      from torch.distributed.tensor import Replicate, Shard, distribute_tensor

      mesh = torch.distributed.DeviceMesh('cuda', [0, 1])
      x = distribute_tensor(torch.ones(4, 2), mesh, [Shard(0)])
      result = x.redistribute(mesh, [Replicate()])
    paddle: |-
      import paddle.distributed as dist

      mesh = dist.ProcessMesh([0, 1])
      x = dist.shard_tensor(paddle.ones([4, 2]), mesh, [dist.Shard(0)])
      result = dist.reshard(x, mesh, [dist.Replicate()])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
