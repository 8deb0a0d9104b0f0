api: torch.nn.attention.flex_attention.flex_attention
description:
  zh: 计算注意力，并用函数修改分数。
  en: Computes attention, with a function that alters the scores.
state: missing
reason:
  zh: Paddle 没有 FlexAttention。把 `mask_mod` 算成布尔掩码、把 `score_mod` 中的加性偏置算成浮点掩码，作为 `attn_mask` 传给 `paddle.compat.nn.functional.scaled_dot_product_attention`；这样不会跳过被遮住的块。在 GPU 上，因果、滑动窗口和按文档分段的掩码可以改用 `paddle.nn.functional.flashmask_attention`。
  en: Paddle has no FlexAttention. Evaluate `mask_mod` into a boolean mask, or an additive `score_mod` into a float one, and pass it as `attn_mask` to `paddle.compat.nn.functional.scaled_dot_product_attention`; masked blocks are then not skipped. On a GPU, `paddle.nn.functional.flashmask_attention` takes causal, sliding-window and document masks.
signature: (query, key, value, score_mod=None, block_mask=None, scale=None, enable_gqa=False, return_lse=False, kernel_options=None, *, return_aux=None)
