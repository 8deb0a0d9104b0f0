api: torch.norm_except_dim
description:
  zh: 对 `dim` 以外的所有维度求范数，供权重归一化使用；`dim=-1` 表示对整个 Tensor 求。
  en: The norm over every dimension but `dim`, for weight normalisation; `dim=-1` means over the whole tensor.
signature: (v, pow=2, dim=0)
recipe: paddle.linalg.vector_norm(v, pow) if dim == -1 else paddle.linalg.vector_norm(v.unsqueeze(-1), pow, axis=[i for i in range(v.ndim + 1) if i != dim % v.ndim], keepdim=True).squeeze(-1)
examples:
  - setup: w = torch.randn(2, 3, 4)
    torch: result = torch.norm_except_dim(w, 2, 0)
    paddle: result = paddle.linalg.vector_norm(w, 2, axis=[1, 2], keepdim=True)
probe:
  calls: ['torch.norm_except_dim(signed(2, 3, 2))']
