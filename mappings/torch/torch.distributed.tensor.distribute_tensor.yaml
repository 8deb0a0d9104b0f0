api: torch.distributed.tensor.distribute_tensor
description:
  zh: 把完整的 Tensor 分布到进程网格上。
  en: Spreads a whole tensor over a grid of processes.
signature: (tensor, device_mesh=None, placements=None, *, src_data_rank=0)
headline: [device_mesh, placements]
paddle:
  api: paddle.distributed.shard_tensor
  signature: (data, mesh, placements, dtype=None, place=None, stop_gradient=None)
recipe: '... if device_mesh is None or placements is None else paddle.distributed.shard_tensor(tensor, device_mesh, list(placements))'
params:
  - torch: tensor
    paddle: data
    note:
      zh: 完整的 Tensor。
      en: The whole tensor.
  - torch: device_mesh
    paddle: mesh
    differs: usage
    note:
      zh: 进程网格，在 Paddle 中是 `ProcessMesh`；PyTorch 可以省略，Paddle 必须传入。
      en: The mesh, a `ProcessMesh` in Paddle; PyTorch may leave it out, but Paddle requires it.
  - torch: placements
    paddle: placements
    differs: usage
    note:
      zh: 网格每一维上的放置方式；Paddle 必须传入，且要写成列表。
      en: The placement on each dimension of the mesh; Paddle requires it, as a list.
  - torch: src_data_rank
    action: unsupported
    note:
      zh: 分发哪个进程的数据。
      en: The process whose data is distributed.
  - paddle: dtype
    note:
      zh: 结果的数据类型，默认与输入相同。
      en: The result's dtype, by default the input's.
  - paddle: place
    note:
      zh: 结果所在的设备。
      en: The device of the result.
  - paddle: stop_gradient
    note:
      zh: 结果是否不记录梯度，默认沿用输入的设置。
      en: Whether the result records no gradient; by default as the input.
prose:
  zh: PyTorch 默认分发 0 号进程的数据。在 Paddle 中要让各进程传入相同的数据。
  en: By default PyTorch hands out the data of rank 0. In Paddle, give every process the same data.
examples:
  - for: [device_mesh, placements]
    torch: |-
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
