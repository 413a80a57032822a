#ifndef REKINDLE_REKINDLE_KALDI_H
#define REKINDLE_REKINDLE_KALDI_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "kaldi_types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void cuda_copy_from_mat_ff(dim3 Gr, dim3 Bl, float *dst, const float *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_fd(dim3 Gr, dim3 Bl, float *dst, const double *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_df(dim3 Gr, dim3 Bl, double *dst, const float *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_dd(dim3 Gr, dim3 Bl, double *dst, const double *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_ff_trans(dim3 Gr, dim3 Bl, float *dst, const float *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_fd_trans(dim3 Gr, dim3 Bl, float *dst, const double *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_df_trans(dim3 Gr, dim3 Bl, double *dst, const float *src, MatrixDim d, MatrixDim src_d);
void cuda_copy_from_mat_dd_trans(dim3 Gr, dim3 Bl, double *dst, const double *src, MatrixDim d, MatrixDim src_d);
void cublas_copy_kaldi_fd(int32_t Gr, int32_t Bl, int32_t n, const float *x, int32_t incx, double *y, int32_t incy);
void cublas_copy_kaldi_df(int32_t Gr, int32_t Bl, int32_t n, const double *x, int32_t incx, float *y, int32_t incy);
void cudaFD_copy_from_tp(dim3 Gr, dim3 Bl, float *mat, const double *packed, MatrixDim d);
void cudaFD_copy_from_tp_trans(dim3 Gr, dim3 Bl, float *mat, const double *packed, MatrixDim d);
void cudaDF_copy_from_tp(dim3 Gr, dim3 Bl, double *mat, const float *packed, MatrixDim d);
void cudaDF_copy_from_tp_trans(dim3 Gr, dim3 Bl, double *mat, const float *packed, MatrixDim d);
void cudaF_copy_rows_from_vec(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const float *v);
void cudaD_copy_rows_from_vec(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const double *v);
void cudaF_copy_col_from_mat_df(int32_t Gr, int32_t Bl, double *v, int32_t col, const float *mat, MatrixDim d, int32_t dim);
void cudaD_copy_col_from_mat_df(int32_t Gr, int32_t Bl, double *v, int32_t col, const double *mat, MatrixDim d, int32_t dim);
void cudaF_copy_col_from_mat_fd(int32_t Gr, int32_t Bl, float *v, int32_t col, const float *mat, MatrixDim d, int32_t dim);
void cudaD_copy_col_from_mat_fd(int32_t Gr, int32_t Bl, float *v, int32_t col, const double *mat, MatrixDim d, int32_t dim);
void cudaF_set_diag(int32_t Gr, int32_t Bl, float *mat, float value, MatrixDim d);
void cudaD_set_diag(int32_t Gr, int32_t Bl, double *mat, double value, MatrixDim d);
void cudaF_set_zero_above_diag(dim3 Gr, dim3 Bl, float *mat, MatrixDim d);
void cudaD_set_zero_above_diag(dim3 Gr, dim3 Bl, double *mat, MatrixDim d);
void cudaF_copy_low_upp(dim3 Gr, dim3 Bl, float *mat, MatrixDim d);
void cudaD_copy_low_upp(dim3 Gr, dim3 Bl, double *mat, MatrixDim d);
void cudaF_copy_upp_low(dim3 Gr, dim3 Bl, float *mat, MatrixDim d);
void cudaD_copy_upp_low(dim3 Gr, dim3 Bl, double *mat, MatrixDim d);
void cudaF_sy_add_tr2(dim3 Gr, dim3 Bl, float alpha, float beta, const float *T, MatrixDim T_d, float *S, MatrixDim d);
void cudaD_sy_add_tr2(dim3 Gr, dim3 Bl, double alpha, double beta, const double *T, MatrixDim T_d, double *S, MatrixDim d);
void cudaF_copy_from_tp(dim3 Gr, dim3 Bl, float *mat, const float *packed, MatrixDim d);
void cudaD_copy_from_tp(dim3 Gr, dim3 Bl, double *mat, const double *packed, MatrixDim d);
void cudaF_copy_from_tp_trans(dim3 Gr, dim3 Bl, float *mat, const float *packed, MatrixDim d);
void cudaD_copy_from_tp_trans(dim3 Gr, dim3 Bl, double *mat, const double *packed, MatrixDim d);
void cudaF_copy_from_sp(dim3 Gr, dim3 Bl, const float *packed, float *mat, MatrixDim d);
void cudaD_copy_from_sp(dim3 Gr, dim3 Bl, const double *packed, double *mat, MatrixDim d);
void cudaF_take_lower(dim3 Gr, dim3 Bl, const float *mat, float *packed, MatrixDim d);
void cudaD_take_lower(dim3 Gr, dim3 Bl, const double *mat, double *packed, MatrixDim d);
void cudaF_take_upper(dim3 Gr, dim3 Bl, const float *mat, float *packed, MatrixDim d);
void cudaD_take_upper(dim3 Gr, dim3 Bl, const double *mat, double *packed, MatrixDim d);
void cudaF_take_mean(dim3 Gr, dim3 Bl, const float *mat, float *packed, MatrixDim d);
void cudaD_take_mean(dim3 Gr, dim3 Bl, const double *mat, double *packed, MatrixDim d);
void cudaF_vec_copy_diag_from_packed(int32_t Gr, int32_t Bl, float *v, const float *packed, int32_t dim);
void cudaD_vec_copy_diag_from_packed(int32_t Gr, int32_t Bl, double *v, const double *packed, int32_t dim);
void cudaF_set_diag_packed(int32_t Gr, int32_t Bl, float *packed, float value, int32_t dim);
void cudaD_set_diag_packed(int32_t Gr, int32_t Bl, double *packed, double value, int32_t dim);
void cudaF_add_diag_packed(int32_t Gr, int32_t Bl, float *packed, float value, int32_t dim);
void cudaD_add_diag_packed(int32_t Gr, int32_t Bl, double *packed, double value, int32_t dim);
void cudaF_scale_diag_packed(int32_t Gr, int32_t Bl, float *packed, float value, int32_t dim);
void cudaD_scale_diag_packed(int32_t Gr, int32_t Bl, double *packed, double value, int32_t dim);
void cudaF_copy_rows(dim3 Gr, dim3 Bl, float *dst, const float *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaD_copy_rows(dim3 Gr, dim3 Bl, double *dst, const double *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaF_copy_cols(dim3 Gr, dim3 Bl, float *dst, const float *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaD_copy_cols(dim3 Gr, dim3 Bl, double *dst, const double *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaF_add_rows(dim3 Gr, dim3 Bl, float alpha, float *dst, const float *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaD_add_rows(dim3 Gr, dim3 Bl, double alpha, double *dst, const double *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaF_add_cols(dim3 Gr, dim3 Bl, float *dst, const float *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaD_add_cols(dim3 Gr, dim3 Bl, double *dst, const double *source, const int32_t *numbers, MatrixDim d, int32_t stride);
void cudaF_randomize(dim3 Gr, dim3 Bl, float *dst, const float *source, const int32_t *numbers, MatrixDim d, MatrixDim src_d);
void cudaD_randomize(dim3 Gr, dim3 Bl, double *dst, const double *source, const int32_t *numbers, MatrixDim d, MatrixDim src_d);
void cudaF_copy(dim3 Gr, dim3 Bl, float *dst, const float *src, const int32_t *columns, MatrixDim d, MatrixDim src_d);
void cudaD_copy(dim3 Gr, dim3 Bl, double *dst, const double *src, const int32_t *columns, MatrixDim d, MatrixDim src_d);
void cudaF_splice(dim3 Gr, dim3 Bl, float *dst, const float *src, const int32_t *shifts, MatrixDim d, MatrixDim src_d);
void cudaD_splice(dim3 Gr, dim3 Bl, double *dst, const double *src, const int32_t *shifts, MatrixDim d, MatrixDim src_d);
void cudaF_copy_rows_direct(dim3 Gr, dim3 Bl, float *dst, const float *const *rows, MatrixDim d);
void cudaD_copy_rows_direct(dim3 Gr, dim3 Bl, double *dst, const double *const *rows, MatrixDim d);
void cudaF_add_rows_direct(dim3 Gr, dim3 Bl, float alpha, float *dst, const float *const *rows, MatrixDim d);
void cudaD_add_rows_direct(dim3 Gr, dim3 Bl, double alpha, double *dst, const double *const *rows, MatrixDim d);
void cudaF_copy_to_rows_direct(dim3 Gr, dim3 Bl, float *const *rows, const float *src, MatrixDim d);
void cudaD_copy_to_rows_direct(dim3 Gr, dim3 Bl, double *const *rows, const double *src, MatrixDim d);
void cudaF_add_to_rows_direct(dim3 Gr, dim3 Bl, float alpha, float *const *rows, const float *src, MatrixDim d);
void cudaD_add_to_rows_direct(dim3 Gr, dim3 Bl, double alpha, double *const *rows, const double *src, MatrixDim d);
void cudaF_sum_column_ranges(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const float *src, MatrixDim src_d, const Int32Pair *ranges);
void cudaD_sum_column_ranges(dim3 Gr, dim3 Bl, double *dst, MatrixDim d, const double *src, MatrixDim src_d, const Int32Pair *ranges);
void cudaF_add_row_ranges(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const float *src, MatrixDim src_d, const Int32Pair *ranges);
void cudaD_add_row_ranges(dim3 Gr, dim3 Bl, double *dst, MatrixDim d, const double *src, MatrixDim src_d, const Int32Pair *ranges);
void cudaF_matrix_add_elements(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, float alpha, MatrixElementF *x, int32_t count);
void cudaD_matrix_add_elements(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, double alpha, MatrixElementD *x, int32_t count);
void cudaF_matrix_add_indexed_values(dim3 Gr, dim3 Bl, MatrixDim d, float alpha, const Int32Pair *places, const float *x, int32_t count, float *mat);
void cudaD_matrix_add_indexed_values(dim3 Gr, dim3 Bl, MatrixDim d, double alpha, const Int32Pair *places, const double *x, int32_t count, double *mat);
void cudaF_matrix_lookup(dim3 Gr, dim3 Bl, const float *mat, MatrixDim d, const Int32Pair *places, int32_t count, float *dst);
void cudaD_matrix_lookup(dim3 Gr, dim3 Bl, const double *mat, MatrixDim d, const Int32Pair *places, int32_t count, double *dst);
void cudaF_comp_obj_deriv(dim3 Gr, dim3 Bl, MatrixElementF *x, int32_t count, const float *output, MatrixDim output_d, float *deriv, MatrixDim deriv_d, float *totals);
void cudaD_comp_obj_deriv(dim3 Gr, dim3 Bl, MatrixElementD *x, int32_t count, const double *output, MatrixDim output_d, double *deriv, MatrixDim deriv_d, double *totals);
void cudaF_diff_xent(dim3 Gr, dim3 Bl, const int32_t *targets, float *mat, float *log_post, MatrixDim d);
void cudaD_diff_xent(dim3 Gr, dim3 Bl, const int32_t *targets, double *mat, double *log_post, MatrixDim d);
void cudaF_add_mat_blockmat(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const float *A, int32_t A_rows, int32_t A_cols, int32_t A_row_stride, int32_t A_col_stride, const CuBlockMatrixData *B, int32_t B_blocks, float alpha, float beta, int32_t B_trans);
void cudaD_add_mat_blockmat(dim3 Gr, dim3 Bl, double *dst, MatrixDim d, const double *A, int32_t A_rows, int32_t A_cols, int32_t A_row_stride, int32_t A_col_stride, const CuBlockMatrixData *B, int32_t B_blocks, double alpha, double beta, int32_t B_trans);
void cudaF_block_add_mat_mat(dim3 Gr, dim3 Bl, CuBlockMatrixData *B, int32_t B_blocks, const float *C, int32_t C_cols, int32_t C_row_stride, int32_t C_col_stride, const float *D, int32_t D_row_stride, int32_t D_col_stride, float alpha, float beta);
void cudaD_block_add_mat_mat(dim3 Gr, dim3 Bl, CuBlockMatrixData *B, int32_t B_blocks, const double *C, int32_t C_cols, int32_t C_row_stride, int32_t C_col_stride, const double *D, int32_t D_row_stride, int32_t D_col_stride, double alpha, double beta);
void cuda_int32_set_const(dim3 Gr, dim3 Bl, int32_t *mat, int32_t value, MatrixDim d);
void cuda_int32_add(dim3 Gr, dim3 Bl, int32_t *mat, int32_t value, MatrixDim d);
void cudaF_set_const(dim3 Gr, dim3 Bl, float *mat, float value, MatrixDim d);
void cudaD_set_const(dim3 Gr, dim3 Bl, double *mat, double value, MatrixDim d);
void cudaF_add(dim3 Gr, dim3 Bl, float *mat, float value, MatrixDim d);
void cudaD_add(dim3 Gr, dim3 Bl, double *mat, double value, MatrixDim d);
void cudaF_scale(dim3 Gr, dim3 Bl, float *mat, float value, MatrixDim d);
void cudaD_scale(dim3 Gr, dim3 Bl, double *mat, double value, MatrixDim d);
void cudaF_invert_elements(dim3 Gr, dim3 Bl, float *mat, MatrixDim d);
void cudaD_invert_elements(dim3 Gr, dim3 Bl, double *mat, MatrixDim d);
void cudaF_mul_elements(dim3 Gr, dim3 Bl, float *mat, const float *A, MatrixDim d, int32_t A_stride);
void cudaD_mul_elements(dim3 Gr, dim3 Bl, double *mat, const double *A, MatrixDim d, int32_t A_stride);
void cudaF_div_elements(dim3 Gr, dim3 Bl, float *mat, const float *A, MatrixDim d, int32_t A_stride);
void cudaD_div_elements(dim3 Gr, dim3 Bl, double *mat, const double *A, MatrixDim d, int32_t A_stride);
void cudaF_add_mat(dim3 Gr, dim3 Bl, float alpha, const float *A, float *dst, MatrixDim d, int32_t A_stride, int32_t A_trans);
void cudaD_add_mat(dim3 Gr, dim3 Bl, double alpha, const double *A, double *dst, MatrixDim d, int32_t A_stride, int32_t A_trans);
void cudaF_add_mat_mat_elements(dim3 Gr, dim3 Bl, float *dst, const float *A, const float *B, MatrixDim d, int32_t A_stride, int32_t B_stride, float alpha, float beta);
void cudaD_add_mat_mat_elements(dim3 Gr, dim3 Bl, double *dst, const double *A, const double *B, MatrixDim d, int32_t A_stride, int32_t B_stride, double alpha, double beta);
void cudaF_equal_element_mask(dim3 Gr, dim3 Bl, const float *A, const float *B, float *mask, MatrixDim d, int32_t B_stride, int32_t mask_stride);
void cudaD_equal_element_mask(dim3 Gr, dim3 Bl, const double *A, const double *B, double *mask, MatrixDim d, int32_t B_stride, int32_t mask_stride);
void cudaF_regularize_l1(dim3 Gr, dim3 Bl, float *weight, float *grad, float l1, float rate, MatrixDim d, int32_t grad_stride);
void cudaD_regularize_l1(dim3 Gr, dim3 Bl, double *weight, double *grad, double l1, double rate, MatrixDim d, int32_t grad_stride);
void cudaF_mul_cols_vec(dim3 Gr, dim3 Bl, float *mat, const float *scale, MatrixDim d);
void cudaD_mul_cols_vec(dim3 Gr, dim3 Bl, double *mat, const double *scale, MatrixDim d);
void cudaF_mul_rows_vec(dim3 Gr, dim3 Bl, float *mat, const float *scale, MatrixDim d);
void cudaD_mul_rows_vec(dim3 Gr, dim3 Bl, double *mat, const double *scale, MatrixDim d);
void cudaF_div_rows_vec(dim3 Gr, dim3 Bl, float *mat, const float *divisor, MatrixDim d);
void cudaD_div_rows_vec(dim3 Gr, dim3 Bl, double *mat, const double *divisor, MatrixDim d);
void cudaF_add_vec_to_cols(dim3 Gr, dim3 Bl, float alpha, const float *col, float beta, float *dst, MatrixDim d);
void cudaD_add_vec_to_cols(dim3 Gr, dim3 Bl, double alpha, const double *col, double beta, double *dst, MatrixDim d);
void cudaF_add_vec_to_rows(dim3 Gr, dim3 Bl, float alpha, const float *row, float beta, float *dst, MatrixDim d);
void cudaD_add_vec_to_rows(dim3 Gr, dim3 Bl, double alpha, const double *row, double beta, double *dst, MatrixDim d);
void cudaF_add_diag_vec_mat(dim3 Gr, dim3 Bl, float alpha, float *dst, MatrixDim d, const float *v, const float *A, int32_t row_stride, int32_t col_stride, float beta);
void cudaD_add_diag_vec_mat(dim3 Gr, dim3 Bl, double alpha, double *dst, MatrixDim d, const double *v, const double *A, int32_t row_stride, int32_t col_stride, double beta);
void cudaF_add_mat_diag_vec(dim3 Gr, dim3 Bl, float alpha, float *dst, MatrixDim d, const float *A, int32_t row_stride, int32_t col_stride, const float *v, float beta);
void cudaD_add_mat_diag_vec(dim3 Gr, dim3 Bl, double alpha, double *dst, MatrixDim d, const double *A, int32_t row_stride, int32_t col_stride, const double *v, double beta);
void cudaF_sigmoid(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_sigmoid(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_tanh(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_tanh(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_soft_hinge(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_soft_hinge(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_heaviside(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_heaviside(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_parametric_relu(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride, const float *a, const float *b);
void cudaD_parametric_relu(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride, const double *a, const double *b);
void cudaF_diff_sigmoid(dim3 Gr, dim3 Bl, float *dst, const float *e, const float *y, MatrixDim d, int32_t e_stride, int32_t y_stride);
void cudaD_diff_sigmoid(dim3 Gr, dim3 Bl, double *dst, const double *e, const double *y, MatrixDim d, int32_t e_stride, int32_t y_stride);
void cudaF_diff_tanh(dim3 Gr, dim3 Bl, float *dst, const float *e, const float *y, MatrixDim d, int32_t e_stride, int32_t y_stride);
void cudaD_diff_tanh(dim3 Gr, dim3 Bl, double *dst, const double *e, const double *y, MatrixDim d, int32_t e_stride, int32_t y_stride);
void cudaF_diff_parametric_relu(dim3 Gr, dim3 Bl, float *dst, const float *e, const float *y, MatrixDim d, int32_t e_stride, int32_t y_stride, const float *a, const float *b);
void cudaD_diff_parametric_relu(dim3 Gr, dim3 Bl, double *dst, const double *e, const double *y, MatrixDim d, int32_t e_stride, int32_t y_stride, const double *a, const double *b);
void cudaF_mul_rows_group_mat(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride, int32_t group_size);
void cudaD_mul_rows_group_mat(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride, int32_t group_size);
void cudaF_calc_group_max_deriv(dim3 Gr, dim3 Bl, float *dst, const float *x, const float *y, MatrixDim d, int32_t x_stride, int32_t y_stride, int32_t group_size);
void cudaD_calc_group_max_deriv(dim3 Gr, dim3 Bl, double *dst, const double *x, const double *y, MatrixDim d, int32_t x_stride, int32_t y_stride, int32_t group_size);
void cudaF_diff_group_pnorm(dim3 Gr, dim3 Bl, float *dst, const float *x, const float *y, const float *e, MatrixDim d, int32_t x_stride, int32_t y_stride, int32_t e_stride, int32_t group_size, float power);
void cudaD_diff_group_pnorm(dim3 Gr, dim3 Bl, double *dst, const double *x, const double *y, const double *e, MatrixDim d, int32_t x_stride, int32_t y_stride, int32_t e_stride, int32_t group_size, double power);
void cudaF_one(int32_t Gr, int32_t Bl, float *v, int32_t dim);
void cudaD_one(int32_t Gr, int32_t Bl, double *v, int32_t dim);
void cudaF_vec_apply_exp(int32_t Gr, int32_t Bl, float *v, int32_t dim);
void cudaD_vec_apply_exp(int32_t Gr, int32_t Bl, double *v, int32_t dim);
/**
 * Leaves a negative element as it is, and sets the flag to 1.
 */
void cudaF_vec_apply_log(int32_t Gr, int32_t Bl, float *v, float *flag, int32_t dim);
/**
 * Leaves a negative element as it is, and sets the flag to 1.
 */
void cudaD_vec_apply_log(int32_t Gr, int32_t Bl, double *v, double *flag, int32_t dim);
/**
 * Sets each of `dim` marks to 1 where the element changed, else to 0.
 */
void cudaF_vec_apply_floor(int32_t Gr, int32_t Bl, float *v, float limit, float *marks, int32_t dim);
/**
 * Sets each of `dim` marks to 1 where the element changed, else to 0.
 */
void cudaD_vec_apply_floor(int32_t Gr, int32_t Bl, double *v, double limit, float *marks, int32_t dim);
void cudaF_vec_apply_ceiling(int32_t Gr, int32_t Bl, float *v, float limit, float *marks, int32_t dim);
void cudaD_vec_apply_ceiling(int32_t Gr, int32_t Bl, double *v, double limit, float *marks, int32_t dim);
void cudaF_replace_value(int32_t Gr, int32_t Bl, float *v, int32_t dim, float orig, float changed);
void cudaD_replace_value(int32_t Gr, int32_t Bl, double *v, int32_t dim, double orig, double changed);
void cudaF_vec_mul_elements(int32_t Gr, int32_t Bl, float *v, const float *a, int32_t dim);
void cudaD_vec_mul_elements(int32_t Gr, int32_t Bl, double *v, const double *a, int32_t dim);
void cudaF_add_vec_vec(int32_t Gr, int32_t Bl, float alpha, float *v, const float *x, const float *y, float beta, int32_t dim);
void cudaD_add_vec_vec(int32_t Gr, int32_t Bl, double alpha, double *v, const double *x, const double *y, double beta, int32_t dim);
void cudaF_set_bias_params(int32_t Gr, int32_t Bl, float *v, const float *a, float target, float limit, float total, int32_t *flag, int32_t dim);
void cudaD_set_bias_params(int32_t Gr, int32_t Bl, double *v, const double *a, double target, double limit, double total, int32_t *flag, int32_t dim);
/**
 * This and the next two write Gr results, which the caller folds.
 */
void cudaF_vec_sum(int32_t Gr, int32_t Bl, float *v, float *results, int32_t dim, int32_t inc);
/**
 * This and the next two write Gr results, which the caller folds.
 */
void cudaD_vec_sum(int32_t Gr, int32_t Bl, double *v, double *results, int32_t dim, int32_t inc);
void cudaF_vec_min(int32_t Gr, int32_t Bl, const float *v, float *results, int32_t dim, int32_t inc);
void cudaD_vec_min(int32_t Gr, int32_t Bl, const double *v, double *results, int32_t dim, int32_t inc);
void cudaF_vec_max(int32_t Gr, int32_t Bl, const float *v, float *results, int32_t dim, int32_t inc);
void cudaD_vec_max(int32_t Gr, int32_t Bl, const double *v, double *results, int32_t dim, int32_t inc);
/**
 * This and the next write Gr.x * Gr.y results, which the caller adds up.
 */
void cudaF_trace_mat_mat(dim3 Gr, dim3 Bl, const float *A, const float *B, MatrixDim d, int32_t B_stride, float *results);
/**
 * This and the next write Gr.x * Gr.y results, which the caller adds up.
 */
void cudaD_trace_mat_mat(dim3 Gr, dim3 Bl, const double *A, const double *B, MatrixDim d, int32_t B_stride, double *results);
/**
 * This and the next two give one value for each row.
 */
void cudaF_sum_mat_cols(int32_t Gr, int32_t Bl, float *v, const float *mat, MatrixDim d);
/**
 * This and the next two give one value for each row.
 */
void cudaD_sum_mat_cols(int32_t Gr, int32_t Bl, double *v, const double *mat, MatrixDim d);
void cudaF_min_mat_cols(int32_t Gr, int32_t Bl, float *v, const float *mat, MatrixDim d);
void cudaD_min_mat_cols(int32_t Gr, int32_t Bl, double *v, const double *mat, MatrixDim d);
void cudaF_max_mat_cols(int32_t Gr, int32_t Bl, float *v, const float *mat, MatrixDim d);
void cudaD_max_mat_cols(int32_t Gr, int32_t Bl, double *v, const double *mat, MatrixDim d);
void cudaF_find_row_max_id(dim3 Gr, dim3 Bl, const float *mat, float *values, int32_t *columns, MatrixDim d);
void cudaD_find_row_max_id(dim3 Gr, dim3 Bl, const double *mat, double *values, int32_t *columns, MatrixDim d);
void cudaF_group_max(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride, int32_t group_size);
void cudaD_group_max(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride, int32_t group_size);
void cudaF_group_pnorm(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride, int32_t group_size, float power);
void cudaD_group_pnorm(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride, int32_t group_size, double power);
void cudaF_group_spec_pnorm(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride, int32_t group_size, float power);
void cudaD_group_spec_pnorm(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride, int32_t group_size, double power);
void cudaF_add_mat_blocks(dim3 Gr, dim3 Bl, float alpha, const float *A, int32_t row_blocks, int32_t col_blocks, float *dst, MatrixDim d, int32_t A_stride, int32_t A_trans);
void cudaD_add_mat_blocks(dim3 Gr, dim3 Bl, double alpha, const double *A, int32_t row_blocks, int32_t col_blocks, double *dst, MatrixDim d, int32_t A_stride, int32_t A_trans);
void cudaF_add_diag_mat_mat_MN(dim3 Gr, dim3 Bl, float alpha, const float *M, int32_t M_stride, const float *N, MatrixDim d, float beta, float *v);
void cudaD_add_diag_mat_mat_MN(dim3 Gr, dim3 Bl, double alpha, const double *M, int32_t M_stride, const double *N, MatrixDim d, double beta, double *v);
void cudaF_add_diag_mat_mat_MNT(int32_t Gr, int32_t Bl, float alpha, const float *M, MatrixDim d, const float *N, int32_t N_stride, float beta, float *v);
void cudaD_add_diag_mat_mat_MNT(int32_t Gr, int32_t Bl, double alpha, const double *M, MatrixDim d, const double *N, int32_t N_stride, double beta, double *v);
void cudaF_softmax_reduce(size_t Gr, size_t Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_softmax_reduce(size_t Gr, size_t Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_log_softmax_reduce(size_t Gr, size_t Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_log_softmax_reduce(size_t Gr, size_t Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_diff_softmax(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const float *y, int32_t y_stride, const float *e, int32_t e_stride);
void cudaD_diff_softmax(dim3 Gr, dim3 Bl, double *dst, MatrixDim d, const double *y, int32_t y_stride, const double *e, int32_t e_stride);
void cudaF_diff_log_softmax(dim3 Gr, dim3 Bl, MatrixDim d, const float *y, int32_t y_stride, const float *e, int32_t e_stride, float *dst);
void cudaD_diff_log_softmax(dim3 Gr, dim3 Bl, MatrixDim d, const double *y, int32_t y_stride, const double *e, int32_t e_stride, double *dst);
/**
 * This and the next do Gr.y states. They divide by row `divisor_row` of the alpha that they read.
 */
void cuda_chain_hmm_forward(dim3 Gr, dim3 Bl, const Int32Pair *ranges, const DenominatorGraphTransition *arcs, int32_t sequences, int32_t divisor_row, const float *probs, int32_t probs_stride, const float *previous_alpha, float *alpha);
void cuda_chain_hmm_backward(dim3 Gr, dim3 Bl, const Int32Pair *ranges, const DenominatorGraphTransition *arcs, int32_t sequences, int32_t divisor_row, const float *probs, int32_t probs_stride, const float *alpha, const float *next_beta, float *beta, float *derivative, int32_t derivative_stride);
void cuda_penalize_out_of_range(dim3 Gr, dim3 Bl, float limit, float scale, const float *x, MatrixDim d, int32_t derivative_stride, float *derivative);
void cuda_compress_int8(dim3 Gr, dim3 Bl, const float *src, MatrixDim d, int8_t *dst, int32_t dst_stride, float inv_scale, bool bounds_check);
void cuda_compress_uint8(dim3 Gr, dim3 Bl, const float *src, MatrixDim d, uint8_t *dst, int32_t dst_stride, float inv_scale, bool bounds_check);
void cuda_compress_int16(dim3 Gr, dim3 Bl, const float *src, MatrixDim d, int16_t *dst, int32_t dst_stride, float inv_scale, bool bounds_check);
void cuda_compress_uint16(dim3 Gr, dim3 Bl, const float *src, MatrixDim d, uint16_t *dst, int32_t dst_stride, float inv_scale, bool bounds_check);
void cuda_compress_uint8_sign(dim3 Gr, dim3 Bl, const float *src, MatrixDim d, uint8_t *dst, int32_t dst_stride);
void cuda_uncompress_int8(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const int8_t *src, int32_t src_stride, float scale);
void cuda_uncompress_uint8(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const uint8_t *src, int32_t src_stride, float scale);
void cuda_uncompress_int16(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const int16_t *src, int32_t src_stride, float scale);
void cuda_uncompress_uint16(dim3 Gr, dim3 Bl, float *dst, MatrixDim d, const uint16_t *src, int32_t src_stride, float scale);
void cuda_copy_from_smat_ff(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values);
void cuda_copy_from_smat_fd(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values);
void cuda_copy_from_smat_df(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values);
void cuda_copy_from_smat_dd(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values);
void cuda_copy_from_smat_ff_trans(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values);
void cuda_copy_from_smat_fd_trans(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values);
void cuda_copy_from_smat_df_trans(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values);
void cuda_copy_from_smat_dd_trans(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values);
void cudaF_add_smat(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, float alpha, const int32_t *row_starts, const int32_t *columns, const float *values);
void cudaD_add_smat(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, double alpha, const int32_t *row_starts, const int32_t *columns, const double *values);
void cudaF_add_smat_trans(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, float alpha, const int32_t *row_starts, const int32_t *columns, const float *values);
void cudaD_add_smat_trans(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, double alpha, const int32_t *row_starts, const int32_t *columns, const double *values);
/**
 * This and the next write one product for each stored element, and sum nothing.
 */
void cudaF_trace_mat_smat(dim3 Gr, dim3 Bl, const float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values, float *products);
/**
 * This and the next write one product for each stored element, and sum nothing.
 */
void cudaD_trace_mat_smat(dim3 Gr, dim3 Bl, const double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values, double *products);
void cudaF_trace_mat_smat_trans(dim3 Gr, dim3 Bl, const float *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const float *values, float *products);
void cudaD_trace_mat_smat_trans(dim3 Gr, dim3 Bl, const double *mat, MatrixDim d, const int32_t *row_starts, const int32_t *columns, const double *values, double *products);
void cudaF_select_rows(dim3 Gr, dim3 Bl, const int32_t *out_row_starts, int32_t *out_columns, float *out_values, const int32_t *indices, int32_t count, const int32_t *row_starts, const int32_t *columns, const float *values);
void cudaD_select_rows(dim3 Gr, dim3 Bl, const int32_t *out_row_starts, int32_t *out_columns, double *out_values, const int32_t *indices, int32_t count, const int32_t *row_starts, const int32_t *columns, const double *values);
/**
 * In this and the next two, a negative index skips its row.
 */
void cudaF_mul_rows(dim3 Gr, dim3 Bl, float *dst, const float *src, const int32_t *indices, MatrixDim d, int32_t src_stride);
/**
 * In this and the next two, a negative index skips its row.
 */
void cudaD_mul_rows(dim3 Gr, dim3 Bl, double *dst, const double *src, const int32_t *indices, MatrixDim d, int32_t src_stride);
void cudaF_add_to_rows(dim3 Gr, dim3 Bl, float alpha, float *dst, const float *src, const int32_t *indices, MatrixDim src_d, int32_t dst_stride);
void cudaD_add_to_rows(dim3 Gr, dim3 Bl, double alpha, double *dst, const double *src, const int32_t *indices, MatrixDim src_d, int32_t dst_stride);
void cudaF_matrix_add_to_elements(dim3 Gr, dim3 Bl, float alpha, float *mat, MatrixDim d, const int32_t *columns);
void cudaD_matrix_add_to_elements(dim3 Gr, dim3 Bl, double alpha, double *mat, MatrixDim d, const int32_t *columns);
/**
 * Element i comes from (i, indices[i]), or with `transpose` from (indices[i], i).
 */
void cudaF_vector_copy_elements(dim3 Gr, dim3 Bl, float *v, int32_t dim, const float *mat, int32_t stride, bool transpose, const int32_t *indices);
/**
 * Element i comes from (i, indices[i]), or with `transpose` from (indices[i], i).
 */
void cudaD_vector_copy_elements(dim3 Gr, dim3 Bl, double *v, int32_t dim, const double *mat, int32_t stride, bool transpose, const int32_t *indices);
/**
 * `high` is included, and `end` is not.
 */
void cudaF_mat_copy_range_clamped(int32_t start, int32_t end, int32_t columns, const float *src, int32_t src_stride, int32_t low, int32_t high, float *dst, int32_t dst_stride);
/**
 * `high` is included, and `end` is not.
 */
void cudaD_mat_copy_range_clamped(int32_t start, int32_t end, int32_t columns, const double *src, int32_t src_stride, int32_t low, int32_t high, double *dst, int32_t dst_stride);
/**
 * The six arrays are in host memory.
 */
void cudaF_batched_copy_mats(int32_t count, int32_t *rows, int32_t *columns, const float **inputs, int32_t *input_strides, float **outputs, int32_t *output_strides);
/**
 * The six arrays are in host memory.
 */
void cudaD_batched_copy_mats(int32_t count, int32_t *rows, int32_t *columns, const double **inputs, int32_t *input_strides, double **outputs, int32_t *output_strides);
/**
 * With `add_log_stddev`, y has one more column than x.
 */
void cudaF_normalize_per_row(size_t Gr, size_t Bl, float *y, int32_t y_stride, const float *x, MatrixDim d, float target_rms, bool add_log_stddev);
/**
 * With `add_log_stddev`, y has one more column than x.
 */
void cudaD_normalize_per_row(size_t Gr, size_t Bl, double *y, int32_t y_stride, const double *x, MatrixDim d, double target_rms, bool add_log_stddev);
/**
 * Adds to `dx`, or assigns it if it is `dy`.
 */
void cudaF_diff_normalize_per_row(size_t Gr, size_t Bl, float *dx, int32_t dx_stride, const float *x, MatrixDim d, const float *dy, int32_t dy_stride, float target_rms, bool add_log_stddev);
/**
 * Adds to `dx`, or assigns it if it is `dy`.
 */
void cudaD_diff_normalize_per_row(size_t Gr, size_t Bl, double *dx, int32_t dx_stride, const double *x, MatrixDim d, const double *dy, int32_t dy_stride, double target_rms, bool add_log_stddev);
void cudaF_lstm_nonlinearity(dim3 Gr, dim3 Bl, const float *input, int32_t input_stride, const float *params, int32_t params_stride, int32_t output_stride, int32_t cells, int32_t has_dropout, int32_t rows, float *output);
void cudaD_lstm_nonlinearity(dim3 Gr, dim3 Bl, const double *input, int32_t input_stride, const double *params, int32_t params_stride, int32_t output_stride, int32_t cells, int32_t has_dropout, int32_t rows, double *output);
/**
 * `input_deriv` may be null. So may `params_deriv`, and the three sums after it are then unused.
 */
void cudaF_diff_lstm_nonlinearity(dim3 Gr, dim3 Bl, int32_t cells, int32_t has_dropout, int32_t rows, const float *input, int32_t input_stride, const float *params, int32_t params_stride, const float *output_deriv, int32_t output_deriv_stride, const double *deriv_sum_in, int32_t deriv_sum_in_stride, const float *config, double count, float *input_deriv, int32_t input_deriv_stride, float *params_deriv, int32_t params_deriv_stride, double *value_sum, int32_t value_sum_stride, double *deriv_sum, int32_t deriv_sum_stride, float *self_repair_sum, int32_t self_repair_sum_stride);
/**
 * `input_deriv` may be null. So may `params_deriv`, and the three sums after it are then unused.
 */
void cudaD_diff_lstm_nonlinearity(dim3 Gr, dim3 Bl, int32_t cells, int32_t has_dropout, int32_t rows, const double *input, int32_t input_stride, const double *params, int32_t params_stride, const double *output_deriv, int32_t output_deriv_stride, const double *deriv_sum_in, int32_t deriv_sum_in_stride, const double *config, double count, double *input_deriv, int32_t input_deriv_stride, double *params_deriv, int32_t params_deriv_stride, double *value_sum, int32_t value_sum_stride, double *deriv_sum, int32_t deriv_sum_stride, double *self_repair_sum, int32_t self_repair_sum_stride);
void cuda_int32_sequence(dim3 Gr, dim3 Bl, int32_t *v, int32_t length, int32_t first);
void cudaF_exp(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_exp(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_log(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_log(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_pow(dim3 Gr, dim3 Bl, float *y, const float *x, float power, MatrixDim d, int32_t x_stride);
void cudaD_pow(dim3 Gr, dim3 Bl, double *y, const double *x, double power, MatrixDim d, int32_t x_stride);
void cudaF_pow_abs(dim3 Gr, dim3 Bl, float *y, const float *x, float power, bool include_sign, MatrixDim d, int32_t x_stride);
void cudaD_pow_abs(dim3 Gr, dim3 Bl, double *y, const double *x, double power, bool include_sign, MatrixDim d, int32_t x_stride);
/**
 * In this and the next, a NaN becomes the limit.
 */
void cudaF_floor(dim3 Gr, dim3 Bl, float *y, const float *x, float limit, MatrixDim d, int32_t x_stride);
/**
 * In this and the next, a NaN becomes the limit.
 */
void cudaD_floor(dim3 Gr, dim3 Bl, double *y, const double *x, double limit, MatrixDim d, int32_t x_stride);
void cudaF_ceiling(dim3 Gr, dim3 Bl, float *y, const float *x, float limit, MatrixDim d, int32_t x_stride);
void cudaD_ceiling(dim3 Gr, dim3 Bl, double *y, const double *x, double limit, MatrixDim d, int32_t x_stride);
void cudaF_exp_limited(dim3 Gr, dim3 Bl, float *y, const float *x, float low, float high, MatrixDim d, int32_t x_stride);
void cudaD_exp_limited(dim3 Gr, dim3 Bl, double *y, const double *x, double low, double high, MatrixDim d, int32_t x_stride);
void cudaF_exp_special(dim3 Gr, dim3 Bl, float *y, const float *x, MatrixDim d, int32_t x_stride);
void cudaD_exp_special(dim3 Gr, dim3 Bl, double *y, const double *x, MatrixDim d, int32_t x_stride);
void cudaF_ensure_nonzero(dim3 Gr, dim3 Bl, const float *x, MatrixDim d, float epsilon, int32_t y_stride, float *y);
void cudaD_ensure_nonzero(dim3 Gr, dim3 Bl, const double *x, MatrixDim d, double epsilon, int32_t y_stride, double *y);
/**
 * With one NaN, this and the next give the other operand.
 */
void cudaF_max(dim3 Gr, dim3 Bl, float *mat, const float *A, MatrixDim d, int32_t A_stride);
/**
 * With one NaN, this and the next give the other operand.
 */
void cudaD_max(dim3 Gr, dim3 Bl, double *mat, const double *A, MatrixDim d, int32_t A_stride);
void cudaF_min(dim3 Gr, dim3 Bl, float *mat, const float *A, MatrixDim d, int32_t A_stride);
void cudaD_min(dim3 Gr, dim3 Bl, double *mat, const double *A, MatrixDim d, int32_t A_stride);
/**
 * Assigns A * B / C, or A where C is 0.
 */
void cudaF_set_mat_mat_div_mat(dim3 Gr, dim3 Bl, const float *A, const float *B, const float *C, float *dst, MatrixDim d, int32_t A_stride, int32_t B_stride, int32_t C_stride);
/**
 * Assigns A * B / C, or A where C is 0.
 */
void cudaD_set_mat_mat_div_mat(dim3 Gr, dim3 Bl, const double *A, const double *B, const double *C, double *dst, MatrixDim d, int32_t A_stride, int32_t B_stride, int32_t C_stride);
void cudaF_add_mat_repeated(dim3 Gr, dim3 Bl, float alpha, const float *src, MatrixDim src_d, float *dst, MatrixDim d);
void cudaD_add_mat_repeated(dim3 Gr, dim3 Bl, double alpha, const double *src, MatrixDim src_d, double *dst, MatrixDim d);
void cudaF_copy_cols_from_vec(dim3 Gr, dim3 Bl, float *mat, MatrixDim d, const float *v);
void cudaD_copy_cols_from_vec(dim3 Gr, dim3 Bl, double *mat, MatrixDim d, const double *v);
/**
 * Gives one value for each column. `scratch` is not used.
 */
void cudaF_add_row_sum_mat(float *v, const float *mat, void *scratch, MatrixDim d, float alpha, float beta);
/**
 * Gives one value for each column. `scratch` is not used.
 */
void cudaD_add_row_sum_mat(double *v, const double *mat, void *scratch, MatrixDim d, double alpha, double beta);
/**
 * Gives one value for each row.
 */
void cudaF_add_col_sum_mat(int32_t Gr, int32_t Bl, float *v, const float *mat, MatrixDim d, float alpha, float beta);
/**
 * Gives one value for each row.
 */
void cudaD_add_col_sum_mat(int32_t Gr, int32_t Bl, double *v, const double *mat, MatrixDim d, double alpha, double beta);
/**
 * Adds to `*value`.
 */
void cudaF_trace_mat_mat_trans(const float *A, const float *B, MatrixDim d, int32_t B_stride, float *value);
/**
 * Adds to `*value`.
 */
void cudaD_trace_mat_mat_trans(const double *A, const double *B, MatrixDim d, int32_t B_stride, double *value);
/**
 * `v` has Gr.y rows, which the caller adds up.
 */
void cudaF_add_diag_mat_mat_MTN(dim3 Gr, dim3 Bl, float alpha, const float *M, int32_t M_stride, const float *N, MatrixDim d, float beta, float *v, int32_t v_stride);
/**
 * `v` has Gr.y rows, which the caller adds up.
 */
void cudaD_add_diag_mat_mat_MTN(dim3 Gr, dim3 Bl, double alpha, const double *M, int32_t M_stride, const double *N, MatrixDim d, double beta, double *v, int32_t v_stride);
/**
 * A barrier between all threads' streams, which the host does not wait for.
 */
void cuda_legacy_noop(void);
/**
 * Sets what is called in place of printing an error and exiting. Null restores that.
 */
void rekindle_kaldi_set_error_handler(RekindleErrorHandler handler, void *data);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_KALDI_H */
