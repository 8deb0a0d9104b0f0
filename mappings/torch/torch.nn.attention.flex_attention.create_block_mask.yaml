api: torch.nn.attention.flex_attention.create_block_mask
description:
  zh: 由函数生成按块存储的掩码。
  en: Builds a block mask from a function.
state: missing
reason:
  zh: Paddle 没有 FlexAttention。把 `mask_mod` 算成布尔掩码、把 `score_mod` 中的加性偏置算成浮点掩码，作为 `attn_mask` 传给 `paddle.compat.nn.functional.scaled_dot_product_attention`；这样不会跳过被遮住的块。在 GPU 上，因果、滑动窗口和按文档分段的掩码可以改用 `paddle.nn.functional.flashmask_attention`。
  en: Paddle has no FlexAttention. Evaluate `mask_mod` into a boolean mask, or an additive `score_mod` into a float one, and pass it as `attn_mask` to `paddle.compat.nn.functional.scaled_dot_product_attention`; masked blocks are then not skipped. On a GPU, `paddle.nn.functional.flashmask_attention` takes causal, sliding-window and document masks.
signature: (mask_mod, B, H, Q_LEN, KV_LEN, device=None, BLOCK_SIZE=128, _compile=False, separate_full_blocks=True, compute_dq_write_order=False, dq_kv_order=True)
