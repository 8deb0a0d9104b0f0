api: torch.distributed.tensor.DTensor.full_tensor
description:
  zh: 收集各片，返回完整的普通 Tensor。
  en: Gathers the pieces into a whole, ordinary tensor.
signature: (*, grad_placements=None)
paddle:
  api: paddle.distributed.unshard_dtensor
  signature: (dist_tensor)
recipe: paddle.distributed.unshard_dtensor(self)
params:
  - torch: grad_placements
    action: unsupported
    note:
      zh: 梯度的放置方式。
      en: The placements of the gradient.
examples:
  - markdown: true
    torch: |-
      from torch.distributed.tensor import Shard, distribute_tensor

      mesh = torch.distributed.DeviceMesh('cuda', [0, 1])
      x = distribute_tensor(torch.ones(4, 2), mesh, [Shard(0)])
      result = x.full_tensor()
    paddle: |-
      import paddle.distributed as dist

      mesh = dist.ProcessMesh([0, 1])
      x = dist.shard_tensor(paddle.ones([4, 2]), mesh, [dist.Shard(0)])
      result = dist.unshard_dtensor(x)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
