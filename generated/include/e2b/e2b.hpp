/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* libe2b for C++17. Each struct and function is the twin of one in the C headers, which describe
 * it: JobInfo is e2b_job_info, and sandbox.files().read is e2b_file_read. A failure is an
 * e2b::Error. docs/cpp.md has the rules.
 *
 * The functions are templates only so that those which a program does not call are not compiled. */
#ifndef E2B_E2B_HPP
#define E2B_E2B_HPP

#include <e2b/bindings.h>
#include <e2b/base.h>
#include <e2b/call.h>
#include <e2b/chart.h>
#include <e2b/client.h>
#include <e2b/code.h>
#include <e2b/command.h>
#include <e2b/desktop.h>
#include <e2b/e2b.h>
#include <e2b/error.h>
#include <e2b/file.h>
#include <e2b/forward.h>
#include <e2b/job.h>
#include <e2b/label.h>
#include <e2b/log.h>
#include <e2b/mcp_gateway.h>
#include <e2b/sandbox.h>
#include <e2b/secret.h>
#include <e2b/template.h>
#include <e2b/text.h>
#include <e2b/tree.h>
#include <e2b/values.h>
#include <e2b/volume.h>
#include <e2b/workspace.h>

#include <e2b/cpp/call.hpp>
#include <e2b/cpp/sandbox_life.hpp>

/* What stands for a deprecated name has to use it. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/* These have no twin here:
 *   e2b_free: it is each destructor.
 *   e2b_call_cancel: it is Future::cancel.
 *   e2b_call_resume: it is Future::resume.
 *   e2b_client_new: it is Client's constructor.
 *   e2b_client_free: it is Client's destructor.
 *   e2b_client_watch_sockets: its parameter watch follows no convention.
 *   e2b_string_map_get: it is std::map::find.
 *   e2b_command_detach: it is Command's destructor.
 *   e2b_sandbox_client: it is Sandbox::client.
 *   e2b_fork_get_sandbox: it is Fork::sandbox.
 *   e2b_sandbox_kill: it is Sandbox::kill.
 *   e2b_sandbox_kill_async: it is Sandbox::kill_async.
 *   e2b_template_write_log: its parameter logger follows no convention.
 */

namespace e2b {

struct LogEvent;
struct ClientOptions;
struct ChartValue;
struct ChartAxis;
struct ChartPoint;
struct ChartElement;
struct Chart;
struct Output;
struct InterpreterResult;
struct InterpreterExecutionError;
struct CodeResult;
struct CodeMessage;
struct CodeOptions;
struct InterpreterContext;
struct InterpreterContextRequestParams;
struct CommandResult;
struct CommandOptions;
struct ProcessConfig;
struct ProcessInfo;
struct CommandInputOptions;
struct StopOptions;
struct TerminalSize;
struct ApiSandboxAutoResumeConfigParams;
struct ApiSandboxEgressProxyTlsConfigParams;
struct ApiSandboxEgressProxyConfigParams;
struct ApiSandboxNetworkTransformParams;
struct ApiSandboxNetworkRuleParams;
struct ApiSandboxNetworkConfigParams;
struct ApiSandboxIamTokenParams;
struct ApiSandboxIamParams;
struct ApiSandboxVolumeMountParams;
struct ApiNewSandboxV2Params;
struct DesktopOptions;
struct Screen;
struct Screenshot;
struct ScreenshotOptions;
struct DesktopAction;
struct Window;
struct DesktopStream;
struct DesktopStreamOptions;
struct DesktopStreamUrlOptions;
struct FilesystemEntryInfo;
struct CallOptions;
struct FileOptions;
struct FileContent;
struct Sink;
struct FileReadOptions;
struct FileChange;
struct FileChangeOptions;
struct Edit;
struct EditReport;
struct PathEdit;
struct FileEditManyOptions;
struct FileWriteOptions;
struct EnvdEntryInfo;
struct Source;
struct Part;
struct FilesystemEvent;
struct FileWatchOptions;
struct PortPair;
struct ForwardOptions;
struct JobInfo;
struct JobOutput;
struct JobReport;
struct JobReadOptions;
struct JobOptions;
struct JobInputOptions;
struct ApiSandboxEgressProxyTlsConfig;
struct ApiSandboxEgressProxyConfig;
struct ApiSandboxNetworkTransform;
struct ApiSandboxNetworkRule;
struct ApiSandboxNetworkConfig;
struct ApiSandboxLifecycle;
struct ApiSandboxVolumeMount;
struct ApiSandboxDetail;
struct LookupOptions;
struct SandboxesCreateRequest;
struct ApiConnectSandboxV2Params;
struct ApiListedSandbox;
struct SandboxesListRequest;
struct SandboxAccess;
struct ApiSandboxPauseRequestParams;
struct ApiSandboxForkRequestParams;
struct ApiSnapshotInfo;
struct ApiSandboxSnapshotRequestParams;
struct SandboxesListSnapshotsRequest;
struct ApiSandboxNetworkUpdateConfigParams;
struct ApiSandboxLogEntry;
struct SandboxesGetLogsRequest;
struct ApiSandboxMetric;
struct SandboxesGetMetricsRequest;
struct SignedUrlOptions;
struct Signature;
struct ApiSecret;
struct SecretOptions;
struct ApiAwsRegistryParams;
struct ApiGcpRegistryParams;
struct ApiGeneralRegistryParams;
struct ApiFromImageRegistryParams;
struct TemplateStep;
struct TemplateReady;
struct Template;
struct ApiBuildLogEntry;
struct TemplateOptions;
struct ApiTemplateRequestResponseV3;
struct ApiTemplateTag;
struct FileLine;
struct FileLines;
struct FileLinesOptions;
struct FileSearchRow;
struct FileSearchResult;
struct FileSearchOptions;
struct TreeWithheld;
struct TreeTotals;
struct TreeOptions;
struct ApiVolumeAndToken;
struct ApiVolume;
struct VolumeEntryStat;
struct VolumeFileOptions;
struct WorkspacePushResult;
struct WorkspacePushOptions;
struct WorkspaceChange;
struct WorkspaceDiffResult;
struct WorkspaceDiffOptions;
struct WorkspacePullResult;
struct WorkspacePullOptions;
struct WorkspaceEntry;
struct LookupResult;
struct Fork;
using SandboxOptions = ApiNewSandboxV2Params;
using SandboxConnectOptions = ApiConnectSandboxV2Params;
using TemplateBuildInfo = ApiTemplateRequestResponseV3;
class Client;
class Command;
class CommandInput;
class Sandbox;
class VolumeHandle;

struct LogEvent {
    e2b_log_kind kind{};
    uint64_t call{};
    std::string operation;
    std::string method;
    std::string url;
    std::string sandbox_id;
    int32_t attempt{};
    int32_t http_status{};
    int64_t elapsed_ms{};
    int64_t retry_in_ms{};
    Box<e2b_error> error;
    std::string text;
};

struct ClientOptions {
    std::optional<std::string> api_key{};
    std::optional<std::string> domain{};
    std::optional<std::string> api_url{};
    std::optional<std::string> sandbox_url{};
    std::optional<std::string> volume_url{};
    std::optional<bool> debug{};
    std::optional<std::string> http_version{};
    std::optional<std::string> rpc_codec{};
    std::optional<std::string> proxy{};
    std::optional<std::string> no_proxy{};
    std::optional<std::string> ca_file{};
    std::optional<std::string> ca_directory{};
    std::optional<std::string> user_agent{};
    Map<std::string> api_headers{};
    int64_t timeout_ms{};
    std::optional<int32_t> max_retries{};
    int32_t max_json_depth{};
    size_t max_reply_size{};
    Callback<void(const LogEvent &)> on_log{};
    bool track_sandboxes{};
    Map<std::string> variables{};
};

struct ChartValue {
    std::string text;
    double number{};
};

struct ChartAxis {
    std::string label;
    std::string unit;
    std::string scale;
    std::vector<ChartValue> ticks;
    std::vector<ChartValue> tick_labels;
};

struct ChartPoint {
    ChartValue x{};
    ChartValue y{};
};

struct ChartElement {
    std::string label;
    std::vector<ChartPoint> points;
    ChartValue value{};
    std::string group;
    double angle{};
    double radius{};
    double minimum{};
    double first_quartile{};
    double median{};
    double third_quartile{};
    double maximum{};
    std::vector<ChartValue> outliers;
};

struct Chart {
    e2b_chart_type type{};
    std::string type_text;
    std::string title;
    ChartAxis x{};
    ChartAxis y{};
    std::vector<ChartElement> elements;
    std::vector<Chart> charts;
};

struct Output {
    std::string data;
    uint64_t omitted{};
    size_t omitted_at{};
};

struct InterpreterResult {
    bool is_main_result{};
    std::string text;
    std::string html;
    std::string markdown;
    std::string svg;
    std::string latex;
    std::string javascript;
    std::string png;
    std::string jpeg;
    std::string pdf;
    std::string json;
    std::string data;
    std::string chart;
    std::string extra;
    bool has_is_main_result{};
    bool has_text{};
    bool has_html{};
    bool has_markdown{};
    bool has_svg{};
    bool has_latex{};
    bool has_javascript{};
    bool has_png{};
    bool has_jpeg{};
    bool has_pdf{};
    bool has_json{};
    bool has_data{};
    bool has_chart{};
    bool has_extra{};
};

struct InterpreterExecutionError {
    std::string name;
    std::string value;
    std::string traceback;
    bool has_name{};
    bool has_value{};
    bool has_traceback{};
};

struct CodeResult {
    Output out{};
    Output err{};
    std::vector<InterpreterResult> results;
    size_t results_omitted{};
    bool has_error{};
    InterpreterExecutionError error{};
    int64_t execution_count{};
    bool ended{};
};

struct CodeMessage {
    e2b_channel channel{};
    std::string text;
    e2b_time timestamp{};
    bool has_timestamp{};
};

struct CodeOptions {
    std::optional<std::string> language{};
    std::optional<std::string> context_id{};
    Map<std::string> envs{};
    int64_t timeout_ms{};
    size_t max_output{};
    bool keep_partial{};
    Callback<e2b_flow(e2b_channel, std::string_view)> on_output{};
    Callback<e2b_flow(const InterpreterResult &)> on_result{};
    Callback<e2b_flow(const CodeMessage &)> on_message{};
    Callback<e2b_flow(const InterpreterExecutionError &)> on_error{};
};

struct InterpreterContext {
    std::string id;
    std::string language;
    std::string cwd;
    bool has_id{};
    bool has_language{};
    bool has_cwd{};
};

struct InterpreterContextRequestParams {
    std::optional<std::string> language{};
    std::optional<std::string> cwd{};
};

struct CommandResult {
    uint32_t pid{};
    bool ended{};
    int32_t exit_code{};
    std::string status;
    Output out{};
    Output err{};
    bool has_gap{};
    int32_t signal{};
};

struct CommandOptions {
    std::optional<std::string> cwd{};
    std::optional<std::string> user{};
    Map<std::string> envs{};
    std::optional<std::string> input{};
    bool keep_input_open{};
    int64_t timeout_ms{};
    size_t max_output{};
    int32_t keepalive_seconds{};
    bool keep_partial{};
    bool may_pause{};
    Callback<void(uint32_t)> on_start{};
    Callback<e2b_flow(e2b_channel, std::string_view)> on_output{};
    Callback<void()> on_gap{};
};

struct ProcessConfig {
    std::string cmd;
    std::vector<std::string> args;
    std::map<std::string, std::string> envs;
    std::string cwd;
    bool has_cmd{};
    bool has_args{};
    bool has_envs{};
    bool has_cwd{};
};

struct ProcessInfo {
    ProcessConfig config{};
    uint32_t pid{};
    std::string tag;
    bool has_config{};
    bool has_pid{};
    bool has_tag{};
};

struct CommandInputOptions {
    bool terminal{};
    size_t max_queued{};
};

struct StopOptions {
    int32_t signal{};
    int64_t grace_ms{};
};

struct TerminalSize {
    uint32_t columns{};
    uint32_t rows{};
};

struct ApiSandboxAutoResumeConfigParams {
    std::optional<bool> enabled{};
};

struct ApiSandboxEgressProxyTlsConfigParams {
    std::optional<bool> enabled{};
    std::optional<std::string> server_name{};
    std::optional<std::string> ca_cert{};
};

struct ApiSandboxEgressProxyConfigParams {
    std::optional<std::string> address{};
    std::optional<std::string> username{};
    std::optional<std::string> password{};
    Box<ApiSandboxEgressProxyTlsConfigParams> tls{};
    bool tls_is_null{};
};

struct ApiSandboxNetworkTransformParams {
    Map<std::string> headers{};
};

struct ApiSandboxNetworkRuleParams {
    Box<ApiSandboxNetworkTransformParams> transform{};
};

struct ApiSandboxNetworkConfigParams {
    std::optional<bool> allow_public_traffic{};
    List<std::string> allow_out{};
    List<std::string> deny_out{};
    Box<ApiSandboxEgressProxyConfigParams> egress_proxy{};
    std::optional<std::string> mask_request_host{};
    Map<std::vector<ApiSandboxNetworkRuleParams>> rules{};
    List<uint32_t> https_ports{};
    std::optional<bool> expose_localhost_ports{};
    List<std::string> dns_servers{};
    bool allow_public_traffic_is_null{};
    bool egress_proxy_is_null{};
    bool expose_localhost_ports_is_null{};
};

struct ApiSandboxIamTokenParams {
    std::optional<std::string> audience{};
    std::optional<std::string> token_type{};
};

struct ApiSandboxIamParams {
    Map<ApiSandboxIamTokenParams> tokens{};
};

struct ApiSandboxVolumeMountParams {
    std::optional<std::string> name{};
    std::optional<std::string> path{};
};

struct ApiNewSandboxV2Params {
    std::optional<std::string> template_id{};
    std::optional<int32_t> timeout{};
    std::optional<bool> auto_pause{};
    std::optional<bool> auto_pause_memory{};
    Box<ApiSandboxAutoResumeConfigParams> auto_resume{};
    std::optional<bool> allow_internet_access{};
    Box<ApiSandboxNetworkConfigParams> network{};
    Map<std::string> metadata{};
    Map<std::string> env_vars{};
    std::optional<std::string> mcp{};
    Box<ApiSandboxIamParams> iam{};
    List<ApiSandboxVolumeMountParams> volume_mounts{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
    bool mcp_is_null{};
};

struct DesktopOptions {
    int32_t width{};
    int32_t height{};
    int32_t dpi{};
    std::optional<std::string> display{};
};

struct Screen {
    std::string display;
    int32_t width{};
    int32_t height{};
    int32_t pointer_x{};
    int32_t pointer_y{};
};

struct Screenshot {
    std::string image;
    std::string media_type;
    int32_t width{};
    int32_t height{};
    Screen screen{};
};

struct ScreenshotOptions {
    int32_t max_long_side{};
    int32_t max_short_side{};
    size_t max_size{};
    bool hide_pointer{};
};

struct DesktopAction {
    e2b_desktop_action_kind kind{};
    std::optional<int32_t> x{};
    std::optional<int32_t> y{};
    std::optional<int32_t> to_x{};
    std::optional<int32_t> to_y{};
    e2b_mouse_button button{};
    e2b_scroll_direction direction{};
    int32_t count{};
    int32_t delay_ms{};
    std::optional<std::string> text{};
    std::optional<std::string> keys{};
    std::optional<std::string> application{};
    std::optional<std::string> target{};
};

struct Window {
    uint32_t id{};
    std::string title;
    int32_t x{};
    int32_t y{};
    int32_t width{};
    int32_t height{};
};

struct DesktopStream {
    std::string page_url;
    std::string key;
    bool needs_key{};
    int32_t port{};
    int32_t vnc_port{};
};

struct DesktopStreamOptions {
    int32_t port{};
    int32_t vnc_port{};
    uint32_t window{};
    bool no_key{};
};

struct DesktopStreamUrlOptions {
    bool view_only{};
    bool no_auto_connect{};
    bool omit_key{};
    e2b_desktop_resize resize{};
};

struct FilesystemEntryInfo {
    std::string name;
    e2b_filesystem_file_type type{};
    std::string type_text;
    std::string path;
    int64_t size{};
    uint32_t mode{};
    std::string permissions;
    std::string owner;
    std::string group;
    e2b_time modified_time{};
    std::string symlink_target;
    std::map<std::string, std::string> metadata;
    bool is_symlink{};
    bool has_name{};
    bool has_type{};
    bool has_path{};
    bool has_size{};
    bool has_mode{};
    bool has_permissions{};
    bool has_owner{};
    bool has_group{};
    bool has_modified_time{};
    bool has_symlink_target{};
    bool has_metadata{};
    bool has_is_symlink{};
};

struct CallOptions {
    int64_t timeout_ms{};
    int64_t idle_timeout_ms{};
    size_t max_reply_size{};
    Map<std::string> headers{};
    bool compress{};
    bool http1{};
    Callback<void(int64_t, int64_t)> on_progress{};
    bool compress_upload{};
};

struct FileOptions {
    std::optional<std::string> user{};
    uint32_t depth{};
    CallOptions call{};
};

struct FileContent {
    std::string data;
    int64_t file_size{};
};

struct Sink {
    Callback<e2b_flow(std::string_view)> write{};
    std::optional<int32_t> fd{};
};

struct FileReadOptions {
    std::optional<std::string> user{};
    uint64_t offset{};
    uint64_t length{};
    Sink sink{};
    CallOptions call{};
};

struct FileChange {
    std::string path;
    uint64_t size{};
    uint64_t replaced{};
};

struct FileChangeOptions {
    std::optional<std::string> user{};
};

struct Edit {
    std::optional<std::string> old_text{};
    std::optional<std::string> new_text{};
    bool all{};
};

struct EditReport {
    std::vector<FileChange> files;
    uint64_t replaced{};
    std::string text;
};

struct PathEdit {
    std::optional<std::string> path{};
    Edit edit{};
};

struct FileEditManyOptions {
    std::optional<std::string> user{};
    bool explain_mismatch{};
};

struct FileWriteOptions {
    std::optional<std::string> user{};
    Map<std::string> metadata{};
    CallOptions call{};
};

struct EnvdEntryInfo {
    std::string path;
    std::string name;
    e2b_envd_entry_info_type type{};
    std::string type_text;
    std::map<std::string, std::string> metadata;
    bool has_path{};
    bool has_name{};
    bool has_type{};
    bool has_metadata{};
};

struct Source {
    std::optional<std::string> bytes{};
    std::optional<int32_t> fd{};
    Callback<e2b_flow(char *, size_t, size_t &)> read{};
    std::optional<int64_t> size{};
};

struct Part {
    std::optional<std::string> filename{};
    Source content{};
};

struct FilesystemEvent {
    std::string name;
    e2b_filesystem_event_type type{};
    std::string type_text;
    FilesystemEntryInfo entry{};
    bool has_name{};
    bool has_type{};
    bool has_entry{};
};

struct FileWatchOptions {
    std::optional<std::string> user{};
    bool recursive{};
    bool include_entry{};
    bool allow_network_mounts{};
    int64_t timeout_ms{};
    int32_t keepalive_seconds{};
    Callback<void()> on_start{};
    Callback<e2b_flow(const FilesystemEvent &)> on_event{};
    Callback<void()> on_gap{};
};

struct PortPair {
    int local{};
    int remote{};
};

struct ForwardOptions {
    bool wake{};
    int32_t min_seconds{};
    int32_t lease_seconds{};
    Callback<void(const PortPair &)> on_listening{};
    Callback<void(const PortPair &, const Error &)> on_failure{};
    Callback<void(const std::string &)> on_note{};
};

struct JobInfo {
    std::string id;
    std::string command;
    int64_t started_at{};
    e2b_job_state state{};
    int32_t exit_code{};
    bool is_interactive{};
    bool has_terminal{};
};

struct JobOutput {
    std::string data;
    uint64_t offset{};
    uint64_t total{};
    std::string tail;
    uint64_t dropped{};
    std::string lead;
};

struct JobReport {
    JobInfo job{};
    JobOutput out{};
    JobOutput err{};
    bool has_gap{};
    std::string cwd;
    bool matched{};
};

struct JobReadOptions {
    int64_t wait_ms{};
    uint64_t out_offset{};
    uint64_t err_offset{};
    size_t limit{};
    size_t tail{};
    Callback<e2b_flow(e2b_channel, std::string_view)> on_output{};
    Callback<void(e2b_channel, uint64_t)> on_dropped{};
    bool may_pause{};
    std::optional<std::string> until{};
    bool until_quiet{};
    size_t terminal_limit{};
};

struct JobOptions {
    std::optional<std::string> cwd{};
    std::optional<std::string> user{};
    Map<std::string> envs{};
    std::optional<std::string> input{};
    int64_t timeout_ms{};
    uint64_t max_kept{};
    JobReadOptions read{};
    std::optional<std::string> id{};
    bool auto_remove{};
    bool interactive{};
    bool terminal{};
};

struct JobInputOptions {
    std::optional<std::string> signal{};
    std::optional<std::string> text{};
    bool eof{};
    JobReadOptions read{};
};

struct ApiSandboxEgressProxyTlsConfig {
    bool enabled{};
    std::string server_name;
    std::string ca_cert;
    bool has_enabled{};
    bool has_server_name{};
    bool has_ca_cert{};
};

struct ApiSandboxEgressProxyConfig {
    std::string address;
    std::string username;
    std::string password;
    ApiSandboxEgressProxyTlsConfig tls{};
    bool has_address{};
    bool has_username{};
    bool has_password{};
    bool has_tls{};
    bool tls_is_null{};
};

struct ApiSandboxNetworkTransform {
    std::map<std::string, std::string> headers;
    bool has_headers{};
};

struct ApiSandboxNetworkRule {
    ApiSandboxNetworkTransform transform{};
    bool has_transform{};
};

struct ApiSandboxNetworkConfig {
    bool allow_public_traffic{};
    std::vector<std::string> allow_out;
    std::vector<std::string> deny_out;
    ApiSandboxEgressProxyConfig egress_proxy{};
    std::string mask_request_host;
    std::map<std::string, std::vector<ApiSandboxNetworkRule>> rules;
    std::vector<uint32_t> https_ports;
    bool expose_localhost_ports{};
    std::vector<std::string> dns_servers;
    bool has_allow_public_traffic{};
    bool allow_public_traffic_is_null{};
    bool has_allow_out{};
    bool has_deny_out{};
    bool has_egress_proxy{};
    bool egress_proxy_is_null{};
    bool has_mask_request_host{};
    bool has_rules{};
    bool has_https_ports{};
    bool has_expose_localhost_ports{};
    bool expose_localhost_ports_is_null{};
    bool has_dns_servers{};
};

struct ApiSandboxLifecycle {
    bool auto_resume{};
    e2b_api_sandbox_on_timeout on_timeout{};
    std::string on_timeout_text;
    bool has_auto_resume{};
    bool has_on_timeout{};
};

struct ApiSandboxVolumeMount {
    std::string name;
    std::string path;
    bool has_name{};
    bool has_path{};
};

struct ApiSandboxDetail {
    std::string template_id;
    std::string alias;
    std::string sandbox_id;
    std::string client_id;
    e2b_time started_at{};
    e2b_time end_at{};
    std::string envd_version;
    std::string envd_access_token;
    bool allow_internet_access{};
    std::string domain;
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    std::map<std::string, std::string> metadata;
    e2b_api_sandbox_state state{};
    std::string state_text;
    ApiSandboxNetworkConfig network{};
    ApiSandboxLifecycle lifecycle{};
    std::vector<ApiSandboxVolumeMount> volume_mounts;
    e2b_api_sandbox_pause_mode pause_mode{};
    std::string pause_mode_text;
    bool envd_unresponsive_at_pause{};
    bool has_template_id{};
    bool has_alias{};
    bool has_sandbox_id{};
    bool has_client_id{};
    bool has_started_at{};
    bool has_end_at{};
    bool has_envd_version{};
    bool has_envd_access_token{};
    bool has_allow_internet_access{};
    bool allow_internet_access_is_null{};
    bool has_domain{};
    bool domain_is_null{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_metadata{};
    bool has_state{};
    bool has_network{};
    bool has_lifecycle{};
    bool has_volume_mounts{};
    bool has_pause_mode{};
    bool has_envd_unresponsive_at_pause{};
};

struct LookupOptions {
    std::optional<std::string> owner{};
    bool any_owner{};
    e2b_lookup_by by{};
    bool wake{};
    bool traffic_token{};
    int32_t min_seconds{};
    std::optional<std::string> cwd{};
    bool keep_alive{};
    bool from_memory{};
};

struct SandboxesCreateRequest {
    CallOptions options{};
    std::optional<std::string> idempotency_key{};
    ApiNewSandboxV2Params body{};
};

struct ApiConnectSandboxV2Params {
    std::optional<int32_t> timeout{};
    std::optional<bool> memory{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
};

struct ApiListedSandbox {
    std::string template_id;
    std::string alias;
    std::string sandbox_id;
    std::string client_id;
    e2b_time started_at{};
    e2b_time end_at{};
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    std::map<std::string, std::string> metadata;
    e2b_api_sandbox_state state{};
    std::string state_text;
    std::string envd_version;
    std::vector<ApiSandboxVolumeMount> volume_mounts;
    bool envd_unresponsive_at_pause{};
    bool has_template_id{};
    bool has_alias{};
    bool has_sandbox_id{};
    bool has_client_id{};
    bool has_started_at{};
    bool has_end_at{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_metadata{};
    bool has_state{};
    bool has_envd_version{};
    bool has_volume_mounts{};
    bool has_envd_unresponsive_at_pause{};
};

struct SandboxesListRequest {
    CallOptions options{};
    Map<std::string> metadata{};
    List<e2b_api_sandbox_state> state{};
    e2b_api_order_direction order{};
    std::optional<e2b_time> started_after{};
    std::optional<std::string> template_{};
    std::optional<std::string> next_token{};
    std::optional<int32_t> limit{};
};

struct SandboxAccess {
    std::optional<std::string> id{};
    std::optional<std::string> domain{};
    std::optional<std::string> access_token{};
    std::optional<std::string> traffic_token{};
};

struct ApiSandboxPauseRequestParams {
    std::optional<bool> memory{};
    std::optional<bool> require_healthy_guest{};
};

struct ApiSandboxForkRequestParams {
    std::optional<int32_t> timeout{};
    std::optional<int32_t> count{};
};

struct ApiSnapshotInfo {
    std::string snapshot_id;
    std::vector<std::string> names;
    bool has_snapshot_id{};
    bool has_names{};
};

struct ApiSandboxSnapshotRequestParams {
    std::optional<std::string> name{};
    std::optional<bool> memory{};
};

struct SandboxesListSnapshotsRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<std::string> name{};
    std::optional<int32_t> limit{};
    std::optional<std::string> next_token{};
};

struct ApiSandboxNetworkUpdateConfigParams {
    List<std::string> allow_out{};
    List<std::string> deny_out{};
    Box<ApiSandboxEgressProxyConfigParams> egress_proxy{};
    Map<std::vector<ApiSandboxNetworkRuleParams>> rules{};
    std::optional<bool> allow_internet_access{};
    List<std::string> dns_servers{};
    bool egress_proxy_is_null{};
};

struct ApiSandboxLogEntry {
    e2b_time timestamp{};
    std::string message;
    e2b_api_log_level level{};
    std::string level_text;
    std::map<std::string, std::string> fields;
    bool has_timestamp{};
    bool has_message{};
    bool has_level{};
    bool has_fields{};
};

struct SandboxesGetLogsRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<int64_t> cursor{};
    std::optional<int32_t> limit{};
    e2b_api_logs_direction direction{};
    e2b_api_log_level level{};
    std::optional<std::string> search{};
};

struct ApiSandboxMetric {
    e2b_time timestamp{};
    int64_t timestamp_unix{};
    int32_t cpu_count{};
    double cpu_used_pct{};
    int64_t mem_used{};
    int64_t mem_total{};
    int64_t mem_cache{};
    int64_t disk_used{};
    int64_t disk_total{};
    bool has_timestamp{};
    bool has_timestamp_unix{};
    bool has_cpu_count{};
    bool has_cpu_used_pct{};
    bool has_mem_used{};
    bool has_mem_total{};
    bool has_mem_cache{};
    bool has_disk_used{};
    bool has_disk_total{};
};

struct SandboxesGetMetricsRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<int64_t> start{};
    std::optional<int64_t> end{};
};

struct SignedUrlOptions {
    std::optional<std::string> user{};
    int64_t lifetime_seconds{};
};

struct Signature {
    std::string text;
    int64_t expires_at{};
};

struct ApiSecret {
    std::string secret_id;
    std::string name;
    int64_t current_version{};
    std::map<std::string, std::string> metadata;
    e2b_time created_at{};
    e2b_time updated_at{};
    bool has_secret_id{};
    bool has_name{};
    bool has_current_version{};
    bool has_metadata{};
    bool has_created_at{};
    bool has_updated_at{};
};

struct SecretOptions {
    Map<std::string> metadata{};
};

struct ApiAwsRegistryParams {
    std::optional<std::string> aws_access_key_id{};
    std::optional<std::string> aws_secret_access_key{};
    std::optional<std::string> aws_region{};
};

struct ApiGcpRegistryParams {
    std::optional<std::string> service_account_json{};
};

struct ApiGeneralRegistryParams {
    std::optional<std::string> username{};
    std::optional<std::string> password{};
};

struct ApiFromImageRegistryParams {
    Box<ApiAwsRegistryParams> aws{};
    Box<ApiGcpRegistryParams> gcp{};
    Box<ApiGeneralRegistryParams> registry{};
};

struct TemplateStep {
    std::optional<std::string> run{};
    std::optional<std::string> copy{};
    std::optional<std::string> to{};
    Map<std::string> envs{};
    std::optional<std::string> workdir{};
    std::optional<std::string> user{};
    std::optional<uint32_t> mode{};
    bool follow_links{};
    bool skip_cache{};
    size_t line{};
    List<std::string> apt_install{};
    List<std::string> pip_install{};
    List<std::string> npm_install{};
    List<std::string> bun_install{};
    std::optional<std::string> git_clone{};
    List<std::string> make_dir{};
    List<std::string> remove{};
    std::optional<std::string> rename{};
    std::optional<std::string> symlink{};
    List<std::string> mcp_servers{};
    std::optional<std::string> dev_container_build{};
    bool no_recommends{};
    bool fix_missing{};
    bool for_user{};
    bool global{};
    bool dev{};
    bool recursive{};
    bool force{};
    std::optional<std::string> branch{};
    uint32_t depth{};
};

struct TemplateReady {
    int32_t port{};
    std::optional<std::string> url{};
    int32_t url_status{};
    std::optional<std::string> file{};
    std::optional<std::string> process{};
    std::optional<std::string> command{};
    int32_t delay_seconds{};
};

struct Template {
    std::optional<std::string> from_image{};
    std::optional<std::string> from_template{};
    Box<ApiFromImageRegistryParams> registry{};
    List<TemplateStep> steps{};
    std::optional<std::string> start_command{};
    TemplateReady ready{};
    List<std::string> warnings{};
    std::optional<std::string> dev_container_start{};
};

struct ApiBuildLogEntry {
    e2b_time timestamp{};
    std::string message;
    e2b_api_log_level level{};
    std::string level_text;
    std::string step;
    bool has_timestamp{};
    bool has_message{};
    bool has_level{};
    bool has_step{};
};

struct TemplateOptions {
    std::optional<std::string> directory{};
    List<std::string> ignore{};
    List<std::string> tags{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
    std::optional<int32_t> min_free_disk_mb{};
    bool skip_cache{};
    bool in_background{};
    Callback<void(const ApiBuildLogEntry &)> on_log{};
    int64_t wait_ms{};
};

struct ApiTemplateRequestResponseV3 {
    std::string template_id;
    std::string build_id;
    bool public_{};
    std::vector<std::string> names;
    std::vector<std::string> tags;
    std::vector<std::string> aliases;
    bool has_template_id{};
    bool has_build_id{};
    bool has_public{};
    bool has_names{};
    bool has_tags{};
    bool has_aliases{};
};

struct ApiTemplateTag {
    std::string tag;
    std::string build_id;
    e2b_time created_at{};
    bool has_tag{};
    bool has_build_id{};
    bool has_created_at{};
};

struct FileLine {
    uint64_t number{};
    uint64_t offset{};
    std::string text;
    bool is_cut{};
};

struct FileLines {
    std::vector<FileLine> items;
    uint64_t total_lines{};
    uint64_t next_line{};
};

struct FileLinesOptions {
    std::optional<std::string> user{};
    uint64_t start_line{};
    uint64_t line_count{};
    size_t max_size{};
    int64_t timeout_ms{};
};

struct FileSearchRow {
    std::string path;
    uint64_t line{};
    uint64_t column{};
    std::string text;
    uint64_t skipped{};
    bool is_cut{};
};

struct FileSearchResult {
    std::vector<FileSearchRow> items;
    uint64_t total{};
};

struct FileSearchOptions {
    std::optional<std::string> user{};
    std::optional<std::string> path{};
    std::optional<std::string> pattern{};
    std::optional<std::string> glob{};
    bool ignore_case{};
    uint32_t context_lines{};
    uint32_t limit{};
    size_t max_size{};
    int64_t timeout_ms{};
};

struct TreeWithheld {
    uint64_t count{};
    std::vector<std::string> first;
};

struct TreeTotals {
    uint64_t files{};
    uint64_t bytes{};
    std::string remote;
    uint64_t spared{};
    TreeWithheld withheld_changes{};
    TreeWithheld withheld_hidden{};
    std::vector<std::string> skipped;
};

struct TreeOptions {
    std::optional<std::string> user{};
    List<std::string> ignore{};
    std::optional<std::string> ignore_file{};
    bool keep_existing{};
    bool refuse_hidden{};
    Callback<void(int64_t, int64_t)> on_progress{};
    bool spare_git{};
    bool keep_modes{};
    bool needs_approval{};
    bool is_hidden{};
};

struct ApiVolumeAndToken {
    std::string volume_id;
    std::string name;
    std::string token;
    std::string domain;
    bool has_volume_id{};
    bool has_name{};
    bool has_token{};
    bool has_domain{};
};

struct ApiVolume {
    std::string volume_id;
    std::string name;
    bool has_volume_id{};
    bool has_name{};
};

struct VolumeEntryStat {
    std::string name;
    e2b_volume_entry_stat_type type{};
    std::string type_text;
    std::string path;
    int64_t size{};
    uint32_t mode{};
    uint32_t uid{};
    uint32_t gid{};
    e2b_time atime{};
    e2b_time mtime{};
    e2b_time ctime{};
    std::string target;
    bool has_name{};
    bool has_type{};
    bool has_path{};
    bool has_size{};
    bool has_mode{};
    bool has_uid{};
    bool has_gid{};
    bool has_atime{};
    bool has_mtime{};
    bool has_ctime{};
    bool has_target{};
};

struct VolumeFileOptions {
    uint32_t depth{};
    std::optional<uint32_t> uid{};
    std::optional<uint32_t> gid{};
    std::optional<uint32_t> mode{};
    Sink sink{};
    CallOptions call{};
    std::optional<bool> force{};
};

struct WorkspacePushResult {
    std::string remote;
    uint64_t files{};
    uint64_t bytes{};
    uint64_t deleted{};
    uint64_t ignored{};
    std::vector<std::string> overwritten;
    std::vector<std::string> kept;
    std::string note;
};

struct WorkspacePushOptions {
    std::optional<std::string> user{};
    List<std::string> exclude{};
    List<std::string> ignore{};
    bool keep_remote_changes{};
    Callback<void(int64_t, int64_t)> on_progress{};
};

struct WorkspaceChange {
    std::string path;
    e2b_workspace_status status{};
};

struct WorkspaceDiffResult {
    std::vector<WorkspaceChange> files;
    std::string text;
    bool is_cut{};
    std::vector<std::string> unreadable;
};

struct WorkspaceDiffOptions {
    std::optional<std::string> user{};
    size_t max_size{};
    bool omit_binary{};
};

struct WorkspacePullResult {
    std::vector<WorkspaceChange> applied;
    std::vector<std::string> conflicts;
    std::vector<WorkspaceChange> withheld;
    std::string note;
};

struct WorkspacePullOptions {
    std::optional<std::string> user{};
    bool needs_approval{};
    List<std::string> approved{};
    bool is_hidden{};
    int64_t max_size{};
    Callback<void(int64_t, int64_t)> on_progress{};
};

struct WorkspaceEntry {
    std::string path;
    bool is_directory{};
    uint32_t mode{};
    int64_t size{};
    int64_t modified_ns{};
    int64_t changed_ns{};
};

class Client : public detail::Handle {
  public:
    using Handle::Handle;
    explicit Client(const ClientOptions &options = {});
    /* It stays this object's. */
    e2b_client *native_handle() const noexcept {
        return link_ ? static_cast<e2b_client *>(link_->handle) : nullptr;
    }

    template <class = void>
    ClientOptions get_options() const;
    template <class = void>
    void process(int wait_ms) const;
    template <class = void>
    size_t pending() const;
    template <class = void>
    int fd() const;
    template <class = void>
    int timeout() const;
    template <class = void>
    void wake() const;
    template <class = void>
    void interrupt() const;
    template <class = void>
    bool take_interrupt() const;
    template <class = void>
    int64_t set_call_timeout(int64_t timeout_ms) const;

    class DesktopGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        Sandbox create(const SandboxOptions &options = {},
                       const DesktopOptions &desktop = {}) const;
        template <class = void>
        Future<Sandbox> create_async(const SandboxOptions &options = {},
                                     const DesktopOptions &desktop = {}) const;
    };
    DesktopGroup desktop() const {
        return DesktopGroup(link_of(*this));
    }

    class SandboxesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        LookupResult lookup(Text name, const LookupOptions &options = {}) const;
        template <class = void>
        Future<LookupResult> lookup_async(Text name, const LookupOptions &options = {}) const;
        template <class = void>
        void forget(Text id) const;
        template <class = void>
        std::string resolve(Text name, const LookupOptions &options = {}) const;
        template <class = void>
        Future<std::string> resolve_async(Text name, const LookupOptions &options = {}) const;
        template <class = void>
        LookupResult create_labelled(Text label, const LookupOptions &lookup = {},
                                     const SandboxOptions &options = {}) const;
        template <class = void>
        Future<LookupResult> create_labelled_async(Text label, const LookupOptions &lookup = {},
            const SandboxOptions &options = {}) const;
        template <class = void>
        Sandbox create(const SandboxOptions &options = {}) const;
        template <class = void>
        Future<Sandbox> create_async(const SandboxOptions &options = {}) const;
        template <class = void>
        Sandbox create_with(const SandboxesCreateRequest &request = {}) const;
        template <class = void>
        Future<Sandbox> create_with_async(const SandboxesCreateRequest &request = {}) const;
        template <class = void>
        Sandbox connect(Text id, const SandboxConnectOptions &options = {}) const;
        template <class = void>
        Future<Sandbox> connect_async(Text id, const SandboxConnectOptions &options = {}) const;
        template <class = void>
        Sandbox find(Text id) const;
        template <class = void>
        Future<Sandbox> find_async(Text id) const;
        template <class = void>
        std::vector<ApiListedSandbox> list(const SandboxesListRequest &filter = {}) const;
        template <class = void>
        Future<std::vector<ApiListedSandbox>> list_async(
            const SandboxesListRequest &filter = {}) const;
        template <class = void>
        Sandbox from_access(const SandboxAccess &access, Text envd_version) const;
        template <class = void>
        std::vector<Fork> fork_by_id(Text id,
                                     const ApiSandboxForkRequestParams &options = {}) const;
        template <class = void>
        Future<std::vector<Fork>> fork_by_id_async(Text id,
            const ApiSandboxForkRequestParams &options = {}) const;
        template <class = void>
        std::vector<ApiSnapshotInfo> list_snapshots(
            const SandboxesListSnapshotsRequest &filter = {}) const;
        template <class = void>
        Future<std::vector<ApiSnapshotInfo>> list_snapshots_async(
            const SandboxesListSnapshotsRequest &filter = {}) const;
        template <class = void>
        std::vector<std::string> kill_matching(const SandboxesListRequest &filter = {}) const;
        template <class = void>
        Future<std::vector<std::string>> kill_matching_async(
            const SandboxesListRequest &filter = {}) const;
        template <class = void>
        void kill_tracked() const;
        template <class = void>
        Future<void> kill_tracked_async() const;
    };
    SandboxesGroup sandboxes() const {
        return SandboxesGroup(link_of(*this));
    }

    class SecretsGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        ApiSecret create(Text name, Text value, const SecretOptions &options = {}) const;
        template <class = void>
        Future<ApiSecret> create_async(Text name, Text value,
                                       const SecretOptions &options = {}) const;
        template <class = void>
        ApiSecret update(Text secret, Text value, const SecretOptions &options = {}) const;
        template <class = void>
        Future<ApiSecret> update_async(Text secret, Text value,
                                       const SecretOptions &options = {}) const;
        template <class = void>
        ApiSecret get_info(Text secret) const;
        template <class = void>
        Future<ApiSecret> get_info_async(Text secret) const;
        template <class = void>
        bool exists(Text secret) const;
        template <class = void>
        Future<bool> exists_async(Text secret) const;
        template <class = void>
        std::vector<ApiSecret> list() const;
        template <class = void>
        Future<std::vector<ApiSecret>> list_async() const;
        template <class = void>
        void delete_(Text secret) const;
        template <class = void>
        Future<void> delete_async(Text secret) const;
    };
    SecretsGroup secrets() const {
        return SecretsGroup(link_of(*this));
    }

    class TemplatesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        std::string to_json(const Template &definition, const TemplateOptions &options = {}) const;
        template <class = void>
        Future<std::string> to_json_async(const Template &definition,
                                          const TemplateOptions &options = {}) const;
        template <class = void>
        TemplateBuildInfo build(Text name, const Template &definition,
                                const TemplateOptions &options = {}) const;
        template <class = void>
        Future<TemplateBuildInfo> build_async(Text name, const Template &definition,
                                              const TemplateOptions &options = {}) const;
        template <class = void>
        void wait(Text template_id, Text build_id, const TemplateOptions &options = {}) const;
        template <class = void>
        Future<void> wait_async(Text template_id, Text build_id,
                                const TemplateOptions &options = {}) const;
        template <class = void>
        bool exists(Text name) const;
        template <class = void>
        Future<bool> exists_async(Text name) const;
        template <class = void>
        void delete_(Text name) const;
        template <class = void>
        Future<void> delete_async(Text name) const;
        template <class = void>
        void add_tags(Text target, const std::vector<std::string> &tags) const;
        template <class = void>
        Future<void> add_tags_async(Text target, const std::vector<std::string> &tags) const;
        template <class = void>
        void remove_tags(Text name, const std::vector<std::string> &tags) const;
        template <class = void>
        Future<void> remove_tags_async(Text name, const std::vector<std::string> &tags) const;
        template <class = void>
        std::vector<ApiTemplateTag> list_tags(Text name) const;
        template <class = void>
        Future<std::vector<ApiTemplateTag>> list_tags_async(Text name) const;
    };
    TemplatesGroup templates() const {
        return TemplatesGroup(link_of(*this));
    }

    class VolumesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        ApiVolumeAndToken create(Text name) const;
        template <class = void>
        Future<ApiVolumeAndToken> create_async(Text name) const;
        template <class = void>
        std::vector<ApiVolume> list() const;
        template <class = void>
        Future<std::vector<ApiVolume>> list_async() const;
        template <class = void>
        ApiVolumeAndToken get_info(Text volume) const;
        template <class = void>
        Future<ApiVolumeAndToken> get_info_async(Text volume) const;
        template <class = void>
        void delete_(Text volume) const;
        template <class = void>
        Future<void> delete_async(Text volume) const;
        template <class = void>
        std::vector<VolumeEntryStat> file_list(Text volume, Text path,
                                               const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<std::vector<VolumeEntryStat>> file_list_async(Text volume, Text path,
            const VolumeFileOptions &options = {}) const;
        template <class = void>
        bool file_exists(Text volume, Text path, const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<bool> file_exists_async(Text volume, Text path,
                                       const VolumeFileOptions &options = {}) const;
        template <class = void>
        VolumeEntryStat file_get_info(Text volume, Text path,
                                      const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<VolumeEntryStat> file_get_info_async(Text volume, Text path,
            const VolumeFileOptions &options = {}) const;
        template <class = void>
        std::string file_read(Text volume, Text path, const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<std::string> file_read_async(Text volume, Text path,
                                            const VolumeFileOptions &options = {}) const;
        template <class = void>
        void file_write(Text volume, Text path, const Source &content,
                        const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<void> file_write_async(Text volume, Text path, const Source &content,
                                      const VolumeFileOptions &options = {}) const;
        template <class = void>
        void file_make_dir(Text volume, Text path, const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<void> file_make_dir_async(Text volume, Text path,
                                         const VolumeFileOptions &options = {}) const;
        template <class = void>
        void file_update(Text volume, Text path, const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<void> file_update_async(Text volume, Text path,
                                       const VolumeFileOptions &options = {}) const;
        template <class = void>
        void file_remove(Text volume, Text path, const VolumeFileOptions &options = {}) const;
        template <class = void>
        Future<void> file_remove_async(Text volume, Text path,
                                       const VolumeFileOptions &options = {}) const;
        template <class = void>
        VolumeHandle connect(Text volume) const;
        template <class = void>
        Future<VolumeHandle> connect_async(Text volume) const;
    };
    VolumesGroup volumes() const {
        return VolumesGroup(link_of(*this));
    }
};

class Command : public detail::Handle {
  public:
    using Handle::Handle;
    /* Another object for the client that it came from. */
    Client client() const {
        return Client(detail::link_to_client(link_of(*this)->engine));
    }
    /* It stays this object's. */
    e2b_command *native_handle() const noexcept {
        return link_ ? static_cast<e2b_command *>(link_->handle) : nullptr;
    }

    template <class = void>
    uint32_t pid() const;
    template <class = void>
    CommandResult wait() const;
    template <class = void>
    bool poll(int64_t wait_ms) const;
    template <class = void>
    CommandResult peek() const;
};

class CommandInput : public detail::Handle {
  public:
    using Handle::Handle;
    /* Another object for the client that it came from. */
    Client client() const {
        return Client(detail::link_to_client(link_of(*this)->engine));
    }
    /* It stays this object's. */
    e2b_command_input *native_handle() const noexcept {
        return link_ ? static_cast<e2b_command_input *>(link_->handle) : nullptr;
    }

    template <class = void>
    size_t room() const;
    template <class = void>
    void write(Bytes data) const;
    template <class = void>
    Future<void> write_async(Bytes data) const;
    template <class = void>
    void flush() const;
    template <class = void>
    Future<void> flush_async() const;
    template <class = void>
    void close() const;
    template <class = void>
    Future<void> close_async() const;
};

class Sandbox : public detail::SandboxLife {
  public:
    using SandboxLife::SandboxLife;
    /* Another object for the client that it came from. */
    Client client() const {
        return Client(detail::link_to_client(link_of(*this)->engine));
    }
    /* It stays this object's. */
    e2b_sandbox *native_handle() const noexcept {
        return link_ ? static_cast<e2b_sandbox *>(link_->handle) : nullptr;
    }

    template <class = void>
    void forward(const std::vector<PortPair> &ports, const ForwardOptions &options = {}) const;
    template <class = void>
    Future<void> forward_async(const std::vector<PortPair> &ports,
                               const ForwardOptions &options = {}) const;
    template <class = void>
    LookupResult fork_labelled(Text label, const LookupOptions &lookup = {},
                               const SandboxOptions &options = {}) const;
    template <class = void>
    Future<LookupResult> fork_labelled_async(Text label, const LookupOptions &lookup = {},
                                             const SandboxOptions &options = {}) const;
    template <class = void>
    void touch() const;
    template <class = void>
    Future<void> touch_async() const;
    template <class = void>
    std::string mcp_url() const;
    template <class = void>
    std::string get_mcp_token() const;
    template <class = void>
    Future<std::string> get_mcp_token_async() const;
    template <class = void>
    std::string id() const;
    template <class = void>
    std::string envd_version() const;
    template <class = void>
    SandboxAccess get_access() const;
    template <class = void>
    Sandbox copy_handle(const Client &client) const;
    template <class = void>
    void require(e2b_feature feature) const;
    template <class = void>
    ApiSandboxDetail get_info() const;
    template <class = void>
    Future<ApiSandboxDetail> get_info_async() const;
    template <class = void>
    bool is_running() const;
    template <class = void>
    Future<bool> is_running_async() const;
    template <class = void>
    void set_timeout(int32_t seconds) const;
    template <class = void>
    Future<void> set_timeout_async(int32_t seconds) const;
    template <class = void>
    void pause(const ApiSandboxPauseRequestParams &options = {}) const;
    template <class = void>
    Future<void> pause_async(const ApiSandboxPauseRequestParams &options = {}) const;
    template <class = void>
    void resume(const SandboxConnectOptions &options = {}) const;
    template <class = void>
    Future<void> resume_async(const SandboxConnectOptions &options = {}) const;
    template <class = void>
    std::vector<Fork> fork(const ApiSandboxForkRequestParams &options = {}) const;
    template <class = void>
    Future<std::vector<Fork>> fork_async(const ApiSandboxForkRequestParams &options = {}) const;
    template <class = void>
    ApiSnapshotInfo snapshot(const ApiSandboxSnapshotRequestParams &options = {}) const;
    template <class = void>
    Future<ApiSnapshotInfo> snapshot_async(const ApiSandboxSnapshotRequestParams &options = {}) const;
    template <class = void>
    void update_network(const ApiSandboxNetworkUpdateConfigParams &network) const;
    template <class = void>
    Future<void> update_network_async(const ApiSandboxNetworkUpdateConfigParams &network) const;
    template <class = void>
    std::vector<ApiSandboxLogEntry> get_logs(const SandboxesGetLogsRequest &filter = {}) const;
    template <class = void>
    Future<std::vector<ApiSandboxLogEntry>> get_logs_async(
        const SandboxesGetLogsRequest &filter = {}) const;
    template <class = void>
    std::vector<ApiSandboxMetric> get_metrics(const SandboxesGetMetricsRequest &filter = {}) const;
    template <class = void>
    Future<std::vector<ApiSandboxMetric>> get_metrics_async(
        const SandboxesGetMetricsRequest &filter = {}) const;
    template <class = void>
    void wait_for_port(int port, int64_t timeout_ms) const;
    template <class = void>
    Future<void> wait_for_port_async(int port, int64_t timeout_ms) const;
    template <class = void>
    std::string host(int port) const;
    template <class = void>
    std::string url(int port) const;
    template <class = void>
    std::string download_url(Text path, const SignedUrlOptions &options = {}) const;
    template <class = void>
    std::string upload_url(Text path, const SignedUrlOptions &options = {}) const;
    template <class = void>
    Signature sign(Text path, e2b_signed_action action, const SignedUrlOptions &options = {}) const;

    class CodeGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        CodeResult run(Text code, const CodeOptions &options = {}) const;
        template <class = void>
        Future<CodeResult> run_async(Text code, const CodeOptions &options = {}) const;
        template <class = void>
        InterpreterContext create_context(const InterpreterContextRequestParams &options = {}) const;
        template <class = void>
        Future<InterpreterContext> create_context_async(
            const InterpreterContextRequestParams &options = {}) const;
        template <class = void>
        std::vector<InterpreterContext> list_contexts() const;
        template <class = void>
        Future<std::vector<InterpreterContext>> list_contexts_async() const;
        template <class = void>
        void restart_context(Text context_id) const;
        template <class = void>
        Future<void> restart_context_async(Text context_id) const;
        template <class = void>
        void restart(Text language) const;
        template <class = void>
        Future<void> restart_async(Text language) const;
        template <class = void>
        void remove_context(Text context_id) const;
        template <class = void>
        Future<void> remove_context_async(Text context_id) const;
    };
    CodeGroup code() const {
        return CodeGroup(link_of(*this));
    }

    class CommandsGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        CommandResult run(Text line, const CommandOptions &options = {}) const;
        template <class = void>
        Future<CommandResult> run_async(Text line, const CommandOptions &options = {}) const;
        template <class = void>
        CommandResult run_argv(const std::vector<std::string> &argv,
                               const CommandOptions &options = {}) const;
        template <class = void>
        Future<CommandResult> run_argv_async(const std::vector<std::string> &argv,
                                             const CommandOptions &options = {}) const;
        template <class = void>
        CommandResult follow(uint32_t pid, const CommandOptions &options = {}) const;
        template <class = void>
        Future<CommandResult> follow_async(uint32_t pid, const CommandOptions &options = {}) const;
        template <class = void>
        Command start(Text line, const CommandOptions &options = {}) const;
        template <class = void>
        Command connect(uint32_t pid, const CommandOptions &options = {}) const;
        template <class = void>
        std::vector<ProcessInfo> list() const;
        template <class = void>
        Future<std::vector<ProcessInfo>> list_async() const;
        template <class = void>
        void send_input(uint32_t pid, Bytes data) const;
        template <class = void>
        Future<void> send_input_async(uint32_t pid, Bytes data) const;
        template <class = void>
        void close_input(uint32_t pid) const;
        template <class = void>
        Future<void> close_input_async(uint32_t pid) const;
        template <class = void>
        CommandInput input_open(uint32_t pid, const CommandInputOptions &options = {}) const;
        template <class = void>
        void kill(uint32_t pid) const;
        template <class = void>
        Future<void> kill_async(uint32_t pid) const;
        template <class = void>
        void stop(uint32_t pid, const StopOptions &options = {}) const;
        template <class = void>
        Future<void> stop_async(uint32_t pid, const StopOptions &options = {}) const;
        template <class = void>
        void interrupt(uint32_t pid) const;
        template <class = void>
        Future<void> interrupt_async(uint32_t pid) const;
    };
    CommandsGroup commands() const {
        return CommandsGroup(link_of(*this));
    }

    class TerminalsGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        Command create(const TerminalSize &size, const CommandOptions &options = {}) const;
        template <class = void>
        Future<CommandResult> run_async(const TerminalSize &size,
                                        const CommandOptions &options = {}) const;
        template <class = void>
        CommandResult run_command(Text line, const TerminalSize &size,
                                  const CommandOptions &options = {}) const;
        template <class = void>
        Future<CommandResult> run_command_async(Text line, const TerminalSize &size,
                                                const CommandOptions &options = {}) const;
        template <class = void>
        void send_input(uint32_t pid, Bytes data) const;
        template <class = void>
        Future<void> send_input_async(uint32_t pid, Bytes data) const;
        template <class = void>
        void resize(uint32_t pid, const TerminalSize &size) const;
        template <class = void>
        Future<void> resize_async(uint32_t pid, const TerminalSize &size) const;
    };
    TerminalsGroup terminals() const {
        return TerminalsGroup(link_of(*this));
    }

    class DesktopGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        void start(const DesktopOptions &options = {}) const;
        template <class = void>
        Future<void> start_async(const DesktopOptions &options = {}) const;
        template <class = void>
        Screen get_screen() const;
        template <class = void>
        Future<Screen> get_screen_async() const;
        template <class = void>
        Screenshot screenshot(const ScreenshotOptions &options = {}) const;
        template <class = void>
        Future<Screenshot> screenshot_async(const ScreenshotOptions &options = {}) const;
        template <class = void>
        void act(const std::vector<DesktopAction> &actions) const;
        template <class = void>
        Future<void> act_async(const std::vector<DesktopAction> &actions) const;
        template <class = void>
        Screenshot act_and_look(const std::vector<DesktopAction> &actions,
                                const ScreenshotOptions &options = {}) const;
        template <class = void>
        Future<Screenshot> act_and_look_async(const std::vector<DesktopAction> &actions,
                                              const ScreenshotOptions &options = {}) const;
        template <class = void>
        void click(int32_t x, int32_t y) const;
        template <class = void>
        Future<void> click_async(int32_t x, int32_t y) const;
        template <class = void>
        void type(Text text) const;
        template <class = void>
        Future<void> type_async(Text text) const;
        template <class = void>
        void press(Text keys) const;
        template <class = void>
        Future<void> press_async(Text keys) const;
        template <class = void>
        void open(Text target) const;
        template <class = void>
        Future<void> open_async(Text target) const;
        template <class = void>
        void launch(Text application, Text target) const;
        template <class = void>
        Future<void> launch_async(Text application, Text target) const;
        template <class = void>
        std::vector<Window> list_windows(Text application) const;
        template <class = void>
        Future<std::vector<Window>> list_windows_async(Text application) const;
        template <class = void>
        Window get_window(uint32_t id) const;
        template <class = void>
        Future<Window> get_window_async(uint32_t id) const;
        template <class = void>
        bool wait_until(Text line, int64_t timeout_ms) const;
        template <class = void>
        Future<bool> wait_until_async(Text line, int64_t timeout_ms) const;
        template <class = void>
        DesktopStream start_stream(const DesktopStreamOptions &options = {}) const;
        template <class = void>
        Future<DesktopStream> start_stream_async(const DesktopStreamOptions &options = {}) const;
        template <class = void>
        DesktopStream get_stream() const;
        template <class = void>
        Future<DesktopStream> get_stream_async() const;
        template <class = void>
        void stop_stream() const;
        template <class = void>
        Future<void> stop_stream_async() const;
    };
    DesktopGroup desktop() const {
        return DesktopGroup(link_of(*this));
    }

    class FilesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        std::vector<FilesystemEntryInfo> list(Text path, const FileOptions &options = {}) const;
        template <class = void>
        Future<std::vector<FilesystemEntryInfo>> list_async(Text path,
            const FileOptions &options = {}) const;
        template <class = void>
        bool exists(Text path, const FileOptions &options = {}) const;
        template <class = void>
        Future<bool> exists_async(Text path, const FileOptions &options = {}) const;
        template <class = void>
        FilesystemEntryInfo get_info(Text path, const FileOptions &options = {}) const;
        template <class = void>
        Future<FilesystemEntryInfo> get_info_async(Text path,
            const FileOptions &options = {}) const;
        template <class = void>
        FileContent read(Text path, const FileReadOptions &options = {}) const;
        template <class = void>
        Future<FileContent> read_async(Text path, const FileReadOptions &options = {}) const;
        template <class = void>
        FileChange replace(Text path, Bytes data, const FileChangeOptions &options = {}) const;
        template <class = void>
        Future<FileChange> replace_async(Text path, Bytes data,
                                         const FileChangeOptions &options = {}) const;
        template <class = void>
        FileChange edit(Text path, const std::vector<Edit> &edits,
                        const FileChangeOptions &options = {}) const;
        template <class = void>
        Future<FileChange> edit_async(Text path, const std::vector<Edit> &edits,
                                      const FileChangeOptions &options = {}) const;
        template <class = void>
        EditReport edit_many(const std::vector<PathEdit> &edits,
                             const FileEditManyOptions &options = {}) const;
        template <class = void>
        Future<EditReport> edit_many_async(const std::vector<PathEdit> &edits,
                                           const FileEditManyOptions &options = {}) const;
        template <class = void>
        void write(Text path, Bytes data, const FileWriteOptions &options = {}) const;
        template <class = void>
        Future<void> write_async(Text path, Bytes data, const FileWriteOptions &options = {}) const;
        template <class = void>
        std::vector<EnvdEntryInfo> write_parts(const std::vector<Part> &files,
                                               const FileWriteOptions &options = {}) const;
        template <class = void>
        Future<std::vector<EnvdEntryInfo>> write_parts_async(const std::vector<Part> &files,
            const FileWriteOptions &options = {}) const;
        template <class = void>
        void make_dir(Text path, const FileOptions &options = {}) const;
        template <class = void>
        Future<void> make_dir_async(Text path, const FileOptions &options = {}) const;
        template <class = void>
        void remove(Text path, const FileOptions &options = {}) const;
        template <class = void>
        Future<void> remove_async(Text path, const FileOptions &options = {}) const;
        template <class = void>
        void rename(Text from, Text to, const FileOptions &options = {}) const;
        template <class = void>
        Future<void> rename_async(Text from, Text to, const FileOptions &options = {}) const;
        template <class = void>
        void watch(Text path, const FileWatchOptions &options = {}) const;
        template <class = void>
        Future<void> watch_async(Text path, const FileWatchOptions &options = {}) const;
        template <class = void>
        FileLines read_lines(Text path, const FileLinesOptions &options = {}) const;
        template <class = void>
        Future<FileLines> read_lines_async(Text path, const FileLinesOptions &options = {}) const;
        template <class = void>
        FileSearchResult search(const FileSearchOptions &options = {}) const;
        template <class = void>
        Future<FileSearchResult> search_async(const FileSearchOptions &options = {}) const;
    };
    FilesGroup files() const {
        return FilesGroup(link_of(*this));
    }

    class JobsGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        JobReport start(Text line, const JobOptions &options = {}) const;
        template <class = void>
        Future<JobReport> start_async(Text line, const JobOptions &options = {}) const;
        template <class = void>
        JobReport read(Text id, const JobReadOptions &options = {}) const;
        template <class = void>
        Future<JobReport> read_async(Text id, const JobReadOptions &options = {}) const;
        template <class = void>
        JobReport input(Text id, const JobInputOptions &options = {}) const;
        template <class = void>
        Future<JobReport> input_async(Text id, const JobInputOptions &options = {}) const;
        template <class = void>
        JobReport kill(Text id, const JobReadOptions &options = {}) const;
        template <class = void>
        Future<JobReport> kill_async(Text id, const JobReadOptions &options = {}) const;
        template <class = void>
        JobReport stop(Text id, const StopOptions &stop = {},
                       const JobReadOptions &options = {}) const;
        template <class = void>
        Future<JobReport> stop_async(Text id, const StopOptions &stop = {},
                                     const JobReadOptions &options = {}) const;
        template <class = void>
        void remove(Text id) const;
        template <class = void>
        Future<void> remove_async(Text id) const;
        template <class = void>
        std::vector<JobInfo> list(Text user) const;
        template <class = void>
        Future<std::vector<JobInfo>> list_async(Text user) const;
    };
    JobsGroup jobs() const {
        return JobsGroup(link_of(*this));
    }

    class TreesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        TreeTotals upload(Text local, Text remote, const TreeOptions &options = {}) const;
        template <class = void>
        Future<TreeTotals> upload_async(Text local, Text remote,
                                        const TreeOptions &options = {}) const;
        template <class = void>
        TreeTotals download(Text remote, Text local, const TreeOptions &options = {}) const;
        template <class = void>
        Future<TreeTotals> download_async(Text remote, Text local,
                                          const TreeOptions &options = {}) const;
    };
    TreesGroup trees() const {
        return TreesGroup(link_of(*this));
    }

    class WorkspacesGroup : public detail::Handle {
      public:
        using Handle::Handle;
        template <class = void>
        WorkspacePushResult push(Text local, Text remote,
                                 const WorkspacePushOptions &options = {}) const;
        template <class = void>
        Future<WorkspacePushResult> push_async(Text local, Text remote,
                                               const WorkspacePushOptions &options = {}) const;
        template <class = void>
        WorkspaceDiffResult diff(Text remote, const WorkspaceDiffOptions &options = {}) const;
        template <class = void>
        Future<WorkspaceDiffResult> diff_async(Text remote,
                                               const WorkspaceDiffOptions &options = {}) const;
        template <class = void>
        WorkspacePullResult pull(Text remote, Text local,
                                 const WorkspacePullOptions &options = {}) const;
        template <class = void>
        Future<WorkspacePullResult> pull_async(Text remote, Text local,
                                               const WorkspacePullOptions &options = {}) const;
        template <class = void>
        std::vector<WorkspaceEntry> list(Text local,
                                         const WorkspacePushOptions &options = {}) const;
        template <class = void>
        Future<std::vector<WorkspaceEntry>> list_async(Text local,
            const WorkspacePushOptions &options = {}) const;
    };
    WorkspacesGroup workspaces() const {
        return WorkspacesGroup(link_of(*this));
    }
};

class VolumeHandle : public detail::Handle {
  public:
    using Handle::Handle;
    /* Another object for the client that it came from. */
    Client client() const {
        return Client(detail::link_to_client(link_of(*this)->engine));
    }
    /* It stays this object's. */
    e2b_volume_handle *native_handle() const noexcept {
        return link_ ? static_cast<e2b_volume_handle *>(link_->handle) : nullptr;
    }

    template <class = void>
    std::string id() const;
    template <class = void>
    std::string name() const;
    template <class = void>
    std::vector<VolumeEntryStat> list(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<std::vector<VolumeEntryStat>> list_async(Text path,
        const VolumeFileOptions &options = {}) const;
    template <class = void>
    bool exists(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<bool> exists_async(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    VolumeEntryStat get_info(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<VolumeEntryStat> get_info_async(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    std::string read(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<std::string> read_async(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    void write(Text path, const Source &content, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<void> write_async(Text path, const Source &content,
                             const VolumeFileOptions &options = {}) const;
    template <class = void>
    void make_dir(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<void> make_dir_async(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    void update(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<void> update_async(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    void remove(Text path, const VolumeFileOptions &options = {}) const;
    template <class = void>
    Future<void> remove_async(Text path, const VolumeFileOptions &options = {}) const;
};

struct LookupResult {
    Sandbox sandbox{};
    Box<ApiSandboxDetail> info;
    int32_t seconds_left{};
    bool is_private{};
    bool created{};
    std::string cwd;
    std::string note;
    bool keep_alive{};
    std::string parent;
    std::string owner;
    bool wakes_on_traffic{};
    bool is_remembered{};
    bool is_due_for_check{};
};

struct Fork {
    Sandbox sandbox{};
    std::string failure;
};

namespace detail {

template <> struct Twin<LogEvent> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.kind, c.kind);
        copy(cpp.call, c.call);
        copy(cpp.operation, c.operation);
        copy(cpp.method, c.method);
        copy(cpp.url, c.url);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.attempt, c.attempt);
        copy(cpp.http_status, c.http_status);
        copy(cpp.elapsed_ms, c.elapsed_ms);
        copy(cpp.retry_in_ms, c.retry_in_ms);
        copy(cpp.error, c.error);
        copy(cpp.text, c.text);
    }
};

template <> struct Twin<ClientOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.api_key, c.api_key);
        copy(cpp.domain, c.domain);
        copy(cpp.api_url, c.api_url);
        copy(cpp.sandbox_url, c.sandbox_url);
        copy(cpp.volume_url, c.volume_url);
        copy(cpp.debug, c.debug);
        copy(cpp.http_version, c.http_version);
        copy(cpp.rpc_codec, c.rpc_codec);
        copy(cpp.proxy, c.proxy);
        copy(cpp.no_proxy, c.no_proxy);
        copy(cpp.ca_file, c.ca_file);
        copy(cpp.ca_directory, c.ca_directory);
        copy(cpp.user_agent, c.user_agent);
        copy(cpp.api_headers, c.api_headers);
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.max_retries, c.max_retries);
        copy(cpp.max_json_depth, c.max_json_depth);
        copy(cpp.max_reply_size, c.max_reply_size);
        copy(cpp.on_log, c.on_log, c.log_context, Slot<0>());
        copy(cpp.track_sandboxes, c.track_sandboxes);
        copy(cpp.variables, c.variables);
    }
};

template <> struct Twin<ChartValue> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.text, c.text);
        copy(cpp.number, c.number);
    }
};

template <> struct Twin<ChartAxis> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.label, c.label);
        copy(cpp.unit, c.unit);
        copy(cpp.scale, c.scale);
        copy(cpp.ticks, c.ticks);
        copy(cpp.tick_labels, c.tick_labels);
    }
};

template <> struct Twin<ChartPoint> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.x, c.x);
        copy(cpp.y, c.y);
    }
};

template <> struct Twin<ChartElement> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.label, c.label);
        copy(cpp.points, c.points);
        copy(cpp.value, c.value);
        copy(cpp.group, c.group);
        copy(cpp.angle, c.angle);
        copy(cpp.radius, c.radius);
        copy(cpp.minimum, c.minimum);
        copy(cpp.first_quartile, c.first_quartile);
        copy(cpp.median, c.median);
        copy(cpp.third_quartile, c.third_quartile);
        copy(cpp.maximum, c.maximum);
        copy(cpp.outliers, c.outliers);
    }
};

template <> struct Twin<Chart> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.type, c.type);
        copy(cpp.type_text, c.type_text);
        copy(cpp.title, c.title);
        copy(cpp.x, c.x);
        copy(cpp.y, c.y);
        copy(cpp.elements, c.elements);
        copy(cpp.charts, c.charts);
    }
};

template <> struct Twin<Output> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data, c.size);
        copy(cpp.omitted, c.omitted);
        copy(cpp.omitted_at, c.omitted_at);
    }
};

template <> struct Twin<InterpreterResult> {
    using C = e2b_interpreter_result;
    static constexpr auto to_json = e2b_interpreter_result_to_json;
    static constexpr auto from_json = e2b_interpreter_result_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.is_main_result, c.is_main_result);
        copy(cpp.text, c.text);
        copy(cpp.html, c.html);
        copy(cpp.markdown, c.markdown);
        copy(cpp.svg, c.svg);
        copy(cpp.latex, c.latex);
        copy(cpp.javascript, c.javascript);
        copy(cpp.png, c.png);
        copy(cpp.jpeg, c.jpeg);
        copy(cpp.pdf, c.pdf);
        copy(cpp.json, c.json);
        copy(cpp.data, c.data);
        copy(cpp.chart, c.chart);
        copy(cpp.extra, c.extra);
        copy(cpp.has_is_main_result, c.has_is_main_result);
        copy(cpp.has_text, c.has_text);
        copy(cpp.has_html, c.has_html);
        copy(cpp.has_markdown, c.has_markdown);
        copy(cpp.has_svg, c.has_svg);
        copy(cpp.has_latex, c.has_latex);
        copy(cpp.has_javascript, c.has_javascript);
        copy(cpp.has_png, c.has_png);
        copy(cpp.has_jpeg, c.has_jpeg);
        copy(cpp.has_pdf, c.has_pdf);
        copy(cpp.has_json, c.has_json);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_chart, c.has_chart);
        copy(cpp.has_extra, c.has_extra);
    }
};

template <> struct Twin<InterpreterExecutionError> {
    using C = e2b_interpreter_execution_error;
    static constexpr auto to_json = e2b_interpreter_execution_error_to_json;
    static constexpr auto from_json = e2b_interpreter_execution_error_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.value, c.value);
        copy(cpp.traceback, c.traceback);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_value, c.has_value);
        copy(cpp.has_traceback, c.has_traceback);
    }
};

template <> struct Twin<CodeResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.out, c.out);
        copy(cpp.err, c.err);
        copy(cpp.results, c.results, c.result_count);
        copy(cpp.results_omitted, c.results_omitted);
        copy(cpp.has_error, c.has_error);
        copy(cpp.error, c.error);
        copy(cpp.execution_count, c.execution_count);
        copy(cpp.ended, c.ended);
    }
};

template <> struct Twin<CodeMessage> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.channel, c.channel);
        copy(cpp.text, c.text);
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.has_timestamp, c.has_timestamp);
    }
};

template <> struct Twin<CodeOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.language, c.language);
        copy(cpp.context_id, c.context_id);
        copy(cpp.envs, c.envs);
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.max_output, c.max_output);
        copy(cpp.keep_partial, c.keep_partial);
        copy(cpp.on_output, c.on_output, c.context, Slot<0>());
        copy(cpp.on_result, c.on_result, c.context, Slot<1>());
        copy(cpp.on_message, c.on_message, c.context, Slot<2>());
        copy(cpp.on_error, c.on_error, c.context, Slot<3>());
    }
};

template <> struct Twin<InterpreterContext> {
    using C = e2b_interpreter_context;
    static constexpr auto to_json = e2b_interpreter_context_to_json;
    static constexpr auto from_json = e2b_interpreter_context_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.language, c.language);
        copy(cpp.cwd, c.cwd);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_language, c.has_language);
        copy(cpp.has_cwd, c.has_cwd);
    }
};

template <> struct Twin<InterpreterContextRequestParams> {
    using C = e2b_interpreter_context_request_params;
    static constexpr auto to_json = e2b_interpreter_context_request_params_to_json;
    static constexpr auto from_json = e2b_interpreter_context_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.language, c.language);
        copy(cpp.cwd, c.cwd);
    }
};

template <> struct Twin<CommandResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.pid, c.pid);
        copy(cpp.ended, c.ended);
        copy(cpp.exit_code, c.exit_code);
        copy(cpp.status, c.status);
        copy(cpp.out, c.out);
        copy(cpp.err, c.err);
        copy(cpp.has_gap, c.has_gap);
        copy(cpp.signal, c.signal);
    }
};

template <> struct Twin<CommandOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.cwd, c.cwd);
        copy(cpp.user, c.user);
        copy(cpp.envs, c.envs);
        copy(cpp.input, c.input);
        copy(cpp.keep_input_open, c.keep_input_open);
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.max_output, c.max_output);
        copy(cpp.keepalive_seconds, c.keepalive_seconds);
        copy(cpp.keep_partial, c.keep_partial);
        copy(cpp.may_pause, c.may_pause);
        copy(cpp.on_start, c.on_start, c.context, Slot<0>());
        copy(cpp.on_output, c.on_output, c.context, Slot<1>());
        copy(cpp.on_gap, c.on_gap, c.context, Slot<2>());
    }
};

template <> struct Twin<ProcessConfig> {
    using C = e2b_process_config;
    static constexpr auto to_json = e2b_process_config_to_json;
    static constexpr auto from_json = e2b_process_config_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.cmd, c.cmd);
        copy(cpp.args, c.args);
        copy(cpp.envs, c.envs);
        copy(cpp.cwd, c.cwd);
        copy(cpp.has_cmd, c.has_cmd);
        copy(cpp.has_args, c.has_args);
        copy(cpp.has_envs, c.has_envs);
        copy(cpp.has_cwd, c.has_cwd);
    }
};

template <> struct Twin<ProcessInfo> {
    using C = e2b_process_info;
    static constexpr auto to_json = e2b_process_info_to_json;
    static constexpr auto from_json = e2b_process_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.config, c.config);
        copy(cpp.pid, c.pid);
        copy(cpp.tag, c.tag);
        copy(cpp.has_config, c.has_config);
        copy(cpp.has_pid, c.has_pid);
        copy(cpp.has_tag, c.has_tag);
    }
};

template <> struct Twin<CommandInputOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.terminal, c.terminal);
        copy(cpp.max_queued, c.max_queued);
    }
};

template <> struct Twin<StopOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.signal, c.signal);
        copy(cpp.grace_ms, c.grace_ms);
    }
};

template <> struct Twin<TerminalSize> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.columns, c.columns);
        copy(cpp.rows, c.rows);
    }
};

template <> struct Twin<ApiSandboxAutoResumeConfigParams> {
    using C = e2b_api_sandbox_auto_resume_config_params;
    static constexpr auto to_json = e2b_api_sandbox_auto_resume_config_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_auto_resume_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.enabled, c.enabled);
    }
};

template <> struct Twin<ApiSandboxEgressProxyTlsConfigParams> {
    using C = e2b_api_sandbox_egress_proxy_tls_config_params;
    static constexpr auto to_json = e2b_api_sandbox_egress_proxy_tls_config_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_egress_proxy_tls_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.enabled, c.enabled);
        copy(cpp.server_name, c.server_name);
        copy(cpp.ca_cert, c.ca_cert);
    }
};

template <> struct Twin<ApiSandboxEgressProxyConfigParams> {
    using C = e2b_api_sandbox_egress_proxy_config_params;
    static constexpr auto to_json = e2b_api_sandbox_egress_proxy_config_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_egress_proxy_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.address, c.address);
        copy(cpp.username, c.username);
        copy(cpp.password, c.password);
        copy(cpp.tls, c.tls);
        copy(cpp.tls_is_null, c.tls_is_null);
    }
};

template <> struct Twin<ApiSandboxNetworkTransformParams> {
    using C = e2b_api_sandbox_network_transform_params;
    static constexpr auto to_json = e2b_api_sandbox_network_transform_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_transform_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.headers, c.headers);
    }
};

template <> struct Twin<ApiSandboxNetworkRuleParams> {
    using C = e2b_api_sandbox_network_rule_params;
    static constexpr auto to_json = e2b_api_sandbox_network_rule_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_rule_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.transform, c.transform);
    }
};

template <> struct Twin<ApiSandboxNetworkConfigParams> {
    using C = e2b_api_sandbox_network_config_params;
    static constexpr auto to_json = e2b_api_sandbox_network_config_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.allow_public_traffic, c.allow_public_traffic);
        copy(cpp.allow_out, c.allow_out);
        copy(cpp.deny_out, c.deny_out);
        copy(cpp.egress_proxy, c.egress_proxy);
        copy(cpp.mask_request_host, c.mask_request_host);
        copy(cpp.rules, c.rules);
        copy(cpp.https_ports, c.https_ports);
        copy(cpp.expose_localhost_ports, c.expose_localhost_ports);
        copy(cpp.dns_servers, c.dns_servers);
        copy(cpp.allow_public_traffic_is_null, c.allow_public_traffic_is_null);
        copy(cpp.egress_proxy_is_null, c.egress_proxy_is_null);
        copy(cpp.expose_localhost_ports_is_null, c.expose_localhost_ports_is_null);
    }
};

template <> struct Twin<ApiSandboxIamTokenParams> {
    using C = e2b_api_sandbox_iam_token_params;
    static constexpr auto to_json = e2b_api_sandbox_iam_token_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_iam_token_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.audience, c.audience);
        copy(cpp.token_type, c.token_type);
    }
};

template <> struct Twin<ApiSandboxIamParams> {
    using C = e2b_api_sandbox_iam_params;
    static constexpr auto to_json = e2b_api_sandbox_iam_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_iam_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.tokens, c.tokens);
    }
};

template <> struct Twin<ApiSandboxVolumeMountParams> {
    using C = e2b_api_sandbox_volume_mount_params;
    static constexpr auto to_json = e2b_api_sandbox_volume_mount_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_volume_mount_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<ApiNewSandboxV2Params> {
    using C = e2b_api_new_sandbox_v2_params;
    static constexpr auto to_json = e2b_api_new_sandbox_v2_params_to_json;
    static constexpr auto from_json = e2b_api_new_sandbox_v2_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.timeout, c.timeout);
        copy(cpp.auto_pause, c.auto_pause);
        copy(cpp.auto_pause_memory, c.auto_pause_memory);
        copy(cpp.auto_resume, c.auto_resume);
        copy(cpp.allow_internet_access, c.allow_internet_access);
        copy(cpp.network, c.network);
        copy(cpp.metadata, c.metadata);
        copy(cpp.env_vars, c.env_vars);
        copy(cpp.mcp, c.mcp);
        copy(cpp.iam, c.iam);
        copy(cpp.volume_mounts, c.volume_mounts);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.mcp_is_null, c.mcp_is_null);
    }
};

template <> struct Twin<DesktopOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.width, c.width);
        copy(cpp.height, c.height);
        copy(cpp.dpi, c.dpi);
        copy(cpp.display, c.display);
    }
};

template <> struct Twin<Screen> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.display, c.display);
        copy(cpp.width, c.width);
        copy(cpp.height, c.height);
        copy(cpp.pointer_x, c.pointer_x);
        copy(cpp.pointer_y, c.pointer_y);
    }
};

template <> struct Twin<Screenshot> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.image, c.image);
        copy(cpp.media_type, c.media_type);
        copy(cpp.width, c.width);
        copy(cpp.height, c.height);
        copy(cpp.screen, c.screen);
    }
};

template <> struct Twin<ScreenshotOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.max_long_side, c.max_long_side);
        copy(cpp.max_short_side, c.max_short_side);
        copy(cpp.max_size, c.max_size);
        copy(cpp.hide_pointer, c.hide_pointer);
    }
};

template <> struct Twin<DesktopAction> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.kind, c.kind);
        copy(cpp.x, c.x);
        copy(cpp.y, c.y);
        copy(cpp.to_x, c.to_x);
        copy(cpp.to_y, c.to_y);
        copy(cpp.button, c.button);
        copy(cpp.direction, c.direction);
        copy(cpp.count, c.count);
        copy(cpp.delay_ms, c.delay_ms);
        copy(cpp.text, c.text);
        copy(cpp.keys, c.keys);
        copy(cpp.application, c.application);
        copy(cpp.target, c.target);
    }
};

template <> struct Twin<Window> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.title, c.title);
        copy(cpp.x, c.x);
        copy(cpp.y, c.y);
        copy(cpp.width, c.width);
        copy(cpp.height, c.height);
    }
};

template <> struct Twin<DesktopStream> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.page_url, c.page_url);
        copy(cpp.key, c.key);
        copy(cpp.needs_key, c.needs_key);
        copy(cpp.port, c.port);
        copy(cpp.vnc_port, c.vnc_port);
    }
};

template <> struct Twin<DesktopStreamOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.port, c.port);
        copy(cpp.vnc_port, c.vnc_port);
        copy(cpp.window, c.window);
        copy(cpp.no_key, c.no_key);
    }
};

template <> struct Twin<DesktopStreamUrlOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.view_only, c.view_only);
        copy(cpp.no_auto_connect, c.no_auto_connect);
        copy(cpp.omit_key, c.omit_key);
        copy(cpp.resize, c.resize);
    }
};

template <> struct Twin<FilesystemEntryInfo> {
    using C = e2b_filesystem_entry_info;
    static constexpr auto to_json = e2b_filesystem_entry_info_to_json;
    static constexpr auto from_json = e2b_filesystem_entry_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.type, c.type);
        copy(cpp.type_text, c.type_text);
        copy(cpp.path, c.path);
        copy(cpp.size, c.size);
        copy(cpp.mode, c.mode);
        copy(cpp.permissions, c.permissions);
        copy(cpp.owner, c.owner);
        copy(cpp.group, c.group);
        copy(cpp.modified_time, c.modified_time);
        copy(cpp.symlink_target, c.symlink_target);
        copy(cpp.metadata, c.metadata);
        copy(cpp.is_symlink, c.is_symlink);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_type, c.has_type);
        copy(cpp.has_path, c.has_path);
        copy(cpp.has_size, c.has_size);
        copy(cpp.has_mode, c.has_mode);
        copy(cpp.has_permissions, c.has_permissions);
        copy(cpp.has_owner, c.has_owner);
        copy(cpp.has_group, c.has_group);
        copy(cpp.has_modified_time, c.has_modified_time);
        copy(cpp.has_symlink_target, c.has_symlink_target);
        copy(cpp.has_metadata, c.has_metadata);
        copy(cpp.has_is_symlink, c.has_is_symlink);
    }
};

template <> struct Twin<CallOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.idle_timeout_ms, c.idle_timeout_ms);
        copy(cpp.max_reply_size, c.max_reply_size);
        copy(cpp.headers, c.headers);
        copy(cpp.compress, c.compress);
        copy(cpp.http1, c.http1);
        copy(cpp.on_progress, c.on_progress, c.progress_context, Slot<0>());
        copy(cpp.compress_upload, c.compress_upload);
    }
};

template <> struct Twin<FileOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.depth, c.depth);
        copy(cpp.call, c.call);
    }
};

template <> struct Twin<FileContent> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data, c.size);
        copy(cpp.file_size, c.file_size);
    }
};

template <> struct Twin<Sink> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.write, c.write, c.context, Slot<0>());
        copy(cpp.fd, c.fd);
    }
};

template <> struct Twin<FileReadOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.offset, c.offset);
        copy(cpp.length, c.length);
        copy(cpp.sink, c.sink);
        copy(cpp.call, c.call);
    }
};

template <> struct Twin<FileChange> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.size, c.size);
        copy(cpp.replaced, c.replaced);
    }
};

template <> struct Twin<FileChangeOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
    }
};

template <> struct Twin<Edit> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.old_text, c.old_text);
        copy(cpp.new_text, c.new_text);
        copy(cpp.all, c.all);
    }
};

template <> struct Twin<EditReport> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.files, c.files, c.file_count);
        copy(cpp.replaced, c.replaced);
        copy(cpp.text, c.text);
    }
};

template <> struct Twin<PathEdit> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.edit, c.edit);
    }
};

template <> struct Twin<FileEditManyOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.explain_mismatch, c.explain_mismatch);
    }
};

template <> struct Twin<FileWriteOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.metadata, c.metadata);
        copy(cpp.call, c.call);
    }
};

template <> struct Twin<EnvdEntryInfo> {
    using C = e2b_envd_entry_info;
    static constexpr auto to_json = e2b_envd_entry_info_to_json;
    static constexpr auto from_json = e2b_envd_entry_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.name, c.name);
        copy(cpp.type, c.type);
        copy(cpp.type_text, c.type_text);
        copy(cpp.metadata, c.metadata);
        copy(cpp.has_path, c.has_path);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_type, c.has_type);
        copy(cpp.has_metadata, c.has_metadata);
    }
};

template <> struct Twin<Source> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.bytes, c.bytes);
        copy(cpp.fd, c.fd);
        copy(cpp.read, c.read, c.context, Slot<0>());
        copy(cpp.size, c.size);
    }
};

template <> struct Twin<Part> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.filename, c.filename);
        copy(cpp.content, c.content);
    }
};

template <> struct Twin<FilesystemEvent> {
    using C = e2b_filesystem_event;
    static constexpr auto to_json = e2b_filesystem_event_to_json;
    static constexpr auto from_json = e2b_filesystem_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.type, c.type);
        copy(cpp.type_text, c.type_text);
        copy(cpp.entry, c.entry);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_type, c.has_type);
        copy(cpp.has_entry, c.has_entry);
    }
};

template <> struct Twin<FileWatchOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.recursive, c.recursive);
        copy(cpp.include_entry, c.include_entry);
        copy(cpp.allow_network_mounts, c.allow_network_mounts);
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.keepalive_seconds, c.keepalive_seconds);
        copy(cpp.on_start, c.on_start, c.context, Slot<0>());
        copy(cpp.on_event, c.on_event, c.context, Slot<1>());
        copy(cpp.on_gap, c.on_gap, c.context, Slot<2>());
    }
};

template <> struct Twin<PortPair> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.local, c.local);
        copy(cpp.remote, c.remote);
    }
};

template <> struct Twin<ForwardOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.wake, c.wake);
        copy(cpp.min_seconds, c.min_seconds);
        copy(cpp.lease_seconds, c.lease_seconds);
        copy(cpp.on_listening, c.on_listening, c.context, Slot<0>());
        copy(cpp.on_failure, c.on_failure, c.context, Slot<1>());
        copy(cpp.on_note, c.on_note, c.context, Slot<2>());
    }
};

template <> struct Twin<JobInfo> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.command, c.command);
        copy(cpp.started_at, c.started_at);
        copy(cpp.state, c.state);
        copy(cpp.exit_code, c.exit_code);
        copy(cpp.is_interactive, c.is_interactive);
        copy(cpp.has_terminal, c.has_terminal);
    }
};

template <> struct Twin<JobOutput> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data, c.size);
        copy(cpp.offset, c.offset);
        copy(cpp.total, c.total);
        copy(cpp.tail, c.tail);
        copy(cpp.dropped, c.dropped);
        copy(cpp.lead, c.lead);
    }
};

template <> struct Twin<JobReport> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.job, c.job);
        copy(cpp.out, c.out);
        copy(cpp.err, c.err);
        copy(cpp.has_gap, c.has_gap);
        copy(cpp.cwd, c.cwd);
        copy(cpp.matched, c.matched);
    }
};

template <> struct Twin<JobReadOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.wait_ms, c.wait_ms);
        copy(cpp.out_offset, c.out_offset);
        copy(cpp.err_offset, c.err_offset);
        copy(cpp.limit, c.limit);
        copy(cpp.tail, c.tail);
        copy(cpp.on_output, c.on_output, c.context, Slot<0>());
        copy(cpp.on_dropped, c.on_dropped, c.context, Slot<1>());
        copy(cpp.may_pause, c.may_pause);
        copy(cpp.until, c.until);
        copy(cpp.until_quiet, c.until_quiet);
        copy(cpp.terminal_limit, c.terminal_limit);
    }
};

template <> struct Twin<JobOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.cwd, c.cwd);
        copy(cpp.user, c.user);
        copy(cpp.envs, c.envs);
        copy(cpp.input, c.input);
        copy(cpp.timeout_ms, c.timeout_ms);
        copy(cpp.max_kept, c.max_kept);
        copy(cpp.read, c.read);
        copy(cpp.id, c.id);
        copy(cpp.auto_remove, c.auto_remove);
        copy(cpp.interactive, c.interactive);
        copy(cpp.terminal, c.terminal);
    }
};

template <> struct Twin<JobInputOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.signal, c.signal);
        copy(cpp.text, c.text);
        copy(cpp.eof, c.eof);
        copy(cpp.read, c.read);
    }
};

template <> struct Twin<ApiSandboxEgressProxyTlsConfig> {
    using C = e2b_api_sandbox_egress_proxy_tls_config;
    static constexpr auto to_json = e2b_api_sandbox_egress_proxy_tls_config_to_json;
    static constexpr auto from_json = e2b_api_sandbox_egress_proxy_tls_config_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.enabled, c.enabled);
        copy(cpp.server_name, c.server_name);
        copy(cpp.ca_cert, c.ca_cert);
        copy(cpp.has_enabled, c.has_enabled);
        copy(cpp.has_server_name, c.has_server_name);
        copy(cpp.has_ca_cert, c.has_ca_cert);
    }
};

template <> struct Twin<ApiSandboxEgressProxyConfig> {
    using C = e2b_api_sandbox_egress_proxy_config;
    static constexpr auto to_json = e2b_api_sandbox_egress_proxy_config_to_json;
    static constexpr auto from_json = e2b_api_sandbox_egress_proxy_config_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.address, c.address);
        copy(cpp.username, c.username);
        copy(cpp.password, c.password);
        copy(cpp.tls, c.tls);
        copy(cpp.has_address, c.has_address);
        copy(cpp.has_username, c.has_username);
        copy(cpp.has_password, c.has_password);
        copy(cpp.has_tls, c.has_tls);
        copy(cpp.tls_is_null, c.tls_is_null);
    }
};

template <> struct Twin<ApiSandboxNetworkTransform> {
    using C = e2b_api_sandbox_network_transform;
    static constexpr auto to_json = e2b_api_sandbox_network_transform_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_transform_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.headers, c.headers);
        copy(cpp.has_headers, c.has_headers);
    }
};

template <> struct Twin<ApiSandboxNetworkRule> {
    using C = e2b_api_sandbox_network_rule;
    static constexpr auto to_json = e2b_api_sandbox_network_rule_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_rule_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.transform, c.transform);
        copy(cpp.has_transform, c.has_transform);
    }
};

template <> struct Twin<ApiSandboxNetworkConfig> {
    using C = e2b_api_sandbox_network_config;
    static constexpr auto to_json = e2b_api_sandbox_network_config_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_config_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.allow_public_traffic, c.allow_public_traffic);
        copy(cpp.allow_out, c.allow_out);
        copy(cpp.deny_out, c.deny_out);
        copy(cpp.egress_proxy, c.egress_proxy);
        copy(cpp.mask_request_host, c.mask_request_host);
        copy(cpp.rules, c.rules);
        copy(cpp.https_ports, c.https_ports);
        copy(cpp.expose_localhost_ports, c.expose_localhost_ports);
        copy(cpp.dns_servers, c.dns_servers);
        copy(cpp.has_allow_public_traffic, c.has_allow_public_traffic);
        copy(cpp.allow_public_traffic_is_null, c.allow_public_traffic_is_null);
        copy(cpp.has_allow_out, c.has_allow_out);
        copy(cpp.has_deny_out, c.has_deny_out);
        copy(cpp.has_egress_proxy, c.has_egress_proxy);
        copy(cpp.egress_proxy_is_null, c.egress_proxy_is_null);
        copy(cpp.has_mask_request_host, c.has_mask_request_host);
        copy(cpp.has_rules, c.has_rules);
        copy(cpp.has_https_ports, c.has_https_ports);
        copy(cpp.has_expose_localhost_ports, c.has_expose_localhost_ports);
        copy(cpp.expose_localhost_ports_is_null, c.expose_localhost_ports_is_null);
        copy(cpp.has_dns_servers, c.has_dns_servers);
    }
};

template <> struct Twin<ApiSandboxLifecycle> {
    using C = e2b_api_sandbox_lifecycle;
    static constexpr auto to_json = e2b_api_sandbox_lifecycle_to_json;
    static constexpr auto from_json = e2b_api_sandbox_lifecycle_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.auto_resume, c.auto_resume);
        copy(cpp.on_timeout, c.on_timeout);
        copy(cpp.on_timeout_text, c.on_timeout_text);
        copy(cpp.has_auto_resume, c.has_auto_resume);
        copy(cpp.has_on_timeout, c.has_on_timeout);
    }
};

template <> struct Twin<ApiSandboxVolumeMount> {
    using C = e2b_api_sandbox_volume_mount;
    static constexpr auto to_json = e2b_api_sandbox_volume_mount_to_json;
    static constexpr auto from_json = e2b_api_sandbox_volume_mount_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.path, c.path);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_path, c.has_path);
    }
};

template <> struct Twin<ApiSandboxDetail> {
    using C = e2b_api_sandbox_detail;
    static constexpr auto to_json = e2b_api_sandbox_detail_to_json;
    static constexpr auto from_json = e2b_api_sandbox_detail_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.alias, c.alias);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.client_id, c.client_id);
        copy(cpp.started_at, c.started_at);
        copy(cpp.end_at, c.end_at);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.envd_access_token, c.envd_access_token);
        copy(cpp.allow_internet_access, c.allow_internet_access);
        copy(cpp.domain, c.domain);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.metadata, c.metadata);
        copy(cpp.state, c.state);
        copy(cpp.state_text, c.state_text);
        copy(cpp.network, c.network);
        copy(cpp.lifecycle, c.lifecycle);
        copy(cpp.volume_mounts, c.volume_mounts);
        copy(cpp.pause_mode, c.pause_mode);
        copy(cpp.pause_mode_text, c.pause_mode_text);
        copy(cpp.envd_unresponsive_at_pause, c.envd_unresponsive_at_pause);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_alias, c.has_alias);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_client_id, c.has_client_id);
        copy(cpp.has_started_at, c.has_started_at);
        copy(cpp.has_end_at, c.has_end_at);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_envd_access_token, c.has_envd_access_token);
        copy(cpp.has_allow_internet_access, c.has_allow_internet_access);
        copy(cpp.allow_internet_access_is_null, c.allow_internet_access_is_null);
        copy(cpp.has_domain, c.has_domain);
        copy(cpp.domain_is_null, c.domain_is_null);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_metadata, c.has_metadata);
        copy(cpp.has_state, c.has_state);
        copy(cpp.has_network, c.has_network);
        copy(cpp.has_lifecycle, c.has_lifecycle);
        copy(cpp.has_volume_mounts, c.has_volume_mounts);
        copy(cpp.has_pause_mode, c.has_pause_mode);
        copy(cpp.has_envd_unresponsive_at_pause, c.has_envd_unresponsive_at_pause);
    }
};

template <> struct Twin<LookupOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.owner, c.owner);
        copy(cpp.any_owner, c.any_owner);
        copy(cpp.by, c.by);
        copy(cpp.wake, c.wake);
        copy(cpp.traffic_token, c.traffic_token);
        copy(cpp.min_seconds, c.min_seconds);
        copy(cpp.cwd, c.cwd);
        copy(cpp.keep_alive, c.keep_alive);
        copy(cpp.from_memory, c.from_memory);
    }
};

template <> struct Twin<SandboxesCreateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ApiConnectSandboxV2Params> {
    using C = e2b_api_connect_sandbox_v2_params;
    static constexpr auto to_json = e2b_api_connect_sandbox_v2_params_to_json;
    static constexpr auto from_json = e2b_api_connect_sandbox_v2_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout, c.timeout);
        copy(cpp.memory, c.memory);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
    }
};

template <> struct Twin<ApiListedSandbox> {
    using C = e2b_api_listed_sandbox;
    static constexpr auto to_json = e2b_api_listed_sandbox_to_json;
    static constexpr auto from_json = e2b_api_listed_sandbox_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.alias, c.alias);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.client_id, c.client_id);
        copy(cpp.started_at, c.started_at);
        copy(cpp.end_at, c.end_at);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.metadata, c.metadata);
        copy(cpp.state, c.state);
        copy(cpp.state_text, c.state_text);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.volume_mounts, c.volume_mounts);
        copy(cpp.envd_unresponsive_at_pause, c.envd_unresponsive_at_pause);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_alias, c.has_alias);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_client_id, c.has_client_id);
        copy(cpp.has_started_at, c.has_started_at);
        copy(cpp.has_end_at, c.has_end_at);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_metadata, c.has_metadata);
        copy(cpp.has_state, c.has_state);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_volume_mounts, c.has_volume_mounts);
        copy(cpp.has_envd_unresponsive_at_pause, c.has_envd_unresponsive_at_pause);
    }
};

template <> struct Twin<SandboxesListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.metadata, c.metadata);
        copy(cpp.state, c.state);
        copy(cpp.order, c.order);
        copy(cpp.started_after, c.started_after);
        copy(cpp.template_, c.template_);
        copy(cpp.next_token, c.next_token);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<SandboxAccess> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.domain, c.domain);
        copy(cpp.access_token, c.access_token);
        copy(cpp.traffic_token, c.traffic_token);
    }
};

template <> struct Twin<ApiSandboxPauseRequestParams> {
    using C = e2b_api_sandbox_pause_request_params;
    static constexpr auto to_json = e2b_api_sandbox_pause_request_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_pause_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.memory, c.memory);
        copy(cpp.require_healthy_guest, c.require_healthy_guest);
    }
};

template <> struct Twin<ApiSandboxForkRequestParams> {
    using C = e2b_api_sandbox_fork_request_params;
    static constexpr auto to_json = e2b_api_sandbox_fork_request_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_fork_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout, c.timeout);
        copy(cpp.count, c.count);
    }
};

template <> struct Twin<ApiSnapshotInfo> {
    using C = e2b_api_snapshot_info;
    static constexpr auto to_json = e2b_api_snapshot_info_to_json;
    static constexpr auto from_json = e2b_api_snapshot_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.snapshot_id, c.snapshot_id);
        copy(cpp.names, c.names);
        copy(cpp.has_snapshot_id, c.has_snapshot_id);
        copy(cpp.has_names, c.has_names);
    }
};

template <> struct Twin<ApiSandboxSnapshotRequestParams> {
    using C = e2b_api_sandbox_snapshot_request_params;
    static constexpr auto to_json = e2b_api_sandbox_snapshot_request_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_snapshot_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.memory, c.memory);
    }
};

template <> struct Twin<SandboxesListSnapshotsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.name, c.name);
        copy(cpp.limit, c.limit);
        copy(cpp.next_token, c.next_token);
    }
};

template <> struct Twin<ApiSandboxNetworkUpdateConfigParams> {
    using C = e2b_api_sandbox_network_update_config_params;
    static constexpr auto to_json = e2b_api_sandbox_network_update_config_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_network_update_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.allow_out, c.allow_out);
        copy(cpp.deny_out, c.deny_out);
        copy(cpp.egress_proxy, c.egress_proxy);
        copy(cpp.rules, c.rules);
        copy(cpp.allow_internet_access, c.allow_internet_access);
        copy(cpp.dns_servers, c.dns_servers);
        copy(cpp.egress_proxy_is_null, c.egress_proxy_is_null);
    }
};

template <> struct Twin<ApiSandboxLogEntry> {
    using C = e2b_api_sandbox_log_entry;
    static constexpr auto to_json = e2b_api_sandbox_log_entry_to_json;
    static constexpr auto from_json = e2b_api_sandbox_log_entry_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.message, c.message);
        copy(cpp.level, c.level);
        copy(cpp.level_text, c.level_text);
        copy(cpp.fields, c.fields);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_message, c.has_message);
        copy(cpp.has_level, c.has_level);
        copy(cpp.has_fields, c.has_fields);
    }
};

template <> struct Twin<SandboxesGetLogsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.cursor, c.cursor);
        copy(cpp.limit, c.limit);
        copy(cpp.direction, c.direction);
        copy(cpp.level, c.level);
        copy(cpp.search, c.search);
    }
};

template <> struct Twin<ApiSandboxMetric> {
    using C = e2b_api_sandbox_metric;
    static constexpr auto to_json = e2b_api_sandbox_metric_to_json;
    static constexpr auto from_json = e2b_api_sandbox_metric_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.timestamp_unix, c.timestamp_unix);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.cpu_used_pct, c.cpu_used_pct);
        copy(cpp.mem_used, c.mem_used);
        copy(cpp.mem_total, c.mem_total);
        copy(cpp.mem_cache, c.mem_cache);
        copy(cpp.disk_used, c.disk_used);
        copy(cpp.disk_total, c.disk_total);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_timestamp_unix, c.has_timestamp_unix);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_cpu_used_pct, c.has_cpu_used_pct);
        copy(cpp.has_mem_used, c.has_mem_used);
        copy(cpp.has_mem_total, c.has_mem_total);
        copy(cpp.has_mem_cache, c.has_mem_cache);
        copy(cpp.has_disk_used, c.has_disk_used);
        copy(cpp.has_disk_total, c.has_disk_total);
    }
};

template <> struct Twin<SandboxesGetMetricsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.start, c.start);
        copy(cpp.end, c.end);
    }
};

template <> struct Twin<SignedUrlOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.lifetime_seconds, c.lifetime_seconds);
    }
};

template <> struct Twin<Signature> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.text, c.text);
        copy(cpp.expires_at, c.expires_at);
    }
};

template <> struct Twin<ApiSecret> {
    using C = e2b_api_secret;
    static constexpr auto to_json = e2b_api_secret_to_json;
    static constexpr auto from_json = e2b_api_secret_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.secret_id, c.secret_id);
        copy(cpp.name, c.name);
        copy(cpp.current_version, c.current_version);
        copy(cpp.metadata, c.metadata);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.has_secret_id, c.has_secret_id);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_current_version, c.has_current_version);
        copy(cpp.has_metadata, c.has_metadata);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
    }
};

template <> struct Twin<SecretOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.metadata, c.metadata);
    }
};

template <> struct Twin<ApiAwsRegistryParams> {
    using C = e2b_api_aws_registry_params;
    static constexpr auto to_json = e2b_api_aws_registry_params_to_json;
    static constexpr auto from_json = e2b_api_aws_registry_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.aws_access_key_id, c.aws_access_key_id);
        copy(cpp.aws_secret_access_key, c.aws_secret_access_key);
        copy(cpp.aws_region, c.aws_region);
    }
};

template <> struct Twin<ApiGcpRegistryParams> {
    using C = e2b_api_gcp_registry_params;
    static constexpr auto to_json = e2b_api_gcp_registry_params_to_json;
    static constexpr auto from_json = e2b_api_gcp_registry_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.service_account_json, c.service_account_json);
    }
};

template <> struct Twin<ApiGeneralRegistryParams> {
    using C = e2b_api_general_registry_params;
    static constexpr auto to_json = e2b_api_general_registry_params_to_json;
    static constexpr auto from_json = e2b_api_general_registry_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.username, c.username);
        copy(cpp.password, c.password);
    }
};

template <> struct Twin<ApiFromImageRegistryParams> {
    using C = e2b_api_from_image_registry_params;
    static constexpr auto to_json = e2b_api_from_image_registry_params_to_json;
    static constexpr auto from_json = e2b_api_from_image_registry_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.aws, c.aws);
        copy(cpp.gcp, c.gcp);
        copy(cpp.registry, c.registry);
    }
};

template <> struct Twin<TemplateStep> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.run, c.run);
        copy(cpp.copy, c.copy);
        copy(cpp.to, c.to);
        copy(cpp.envs, c.envs);
        copy(cpp.workdir, c.workdir);
        copy(cpp.user, c.user);
        copy(cpp.mode, c.mode);
        copy(cpp.follow_links, c.follow_links);
        copy(cpp.skip_cache, c.skip_cache);
        copy(cpp.line, c.line);
        copy(cpp.apt_install, c.apt_install);
        copy(cpp.pip_install, c.pip_install);
        copy(cpp.npm_install, c.npm_install);
        copy(cpp.bun_install, c.bun_install);
        copy(cpp.git_clone, c.git_clone);
        copy(cpp.make_dir, c.make_dir);
        copy(cpp.remove, c.remove);
        copy(cpp.rename, c.rename);
        copy(cpp.symlink, c.symlink);
        copy(cpp.mcp_servers, c.mcp_servers);
        copy(cpp.dev_container_build, c.dev_container_build);
        copy(cpp.no_recommends, c.no_recommends);
        copy(cpp.fix_missing, c.fix_missing);
        copy(cpp.for_user, c.for_user);
        copy(cpp.global, c.global);
        copy(cpp.dev, c.dev);
        copy(cpp.recursive, c.recursive);
        copy(cpp.force, c.force);
        copy(cpp.branch, c.branch);
        copy(cpp.depth, c.depth);
    }
};

template <> struct Twin<TemplateReady> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.port, c.port);
        copy(cpp.url, c.url);
        copy(cpp.url_status, c.url_status);
        copy(cpp.file, c.file);
        copy(cpp.process, c.process);
        copy(cpp.command, c.command);
        copy(cpp.delay_seconds, c.delay_seconds);
    }
};

template <> struct Twin<Template> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.from_image, c.from_image);
        copy(cpp.from_template, c.from_template);
        copy(cpp.registry, c.registry);
        copy(cpp.steps, c.steps);
        copy(cpp.start_command, c.start_command);
        copy(cpp.ready, c.ready);
        copy(cpp.warnings, c.warnings);
        copy(cpp.dev_container_start, c.dev_container_start);
    }
};

template <> struct Twin<ApiBuildLogEntry> {
    using C = e2b_api_build_log_entry;
    static constexpr auto to_json = e2b_api_build_log_entry_to_json;
    static constexpr auto from_json = e2b_api_build_log_entry_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.message, c.message);
        copy(cpp.level, c.level);
        copy(cpp.level_text, c.level_text);
        copy(cpp.step, c.step);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_message, c.has_message);
        copy(cpp.has_level, c.has_level);
        copy(cpp.has_step, c.has_step);
    }
};

template <> struct Twin<TemplateOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.directory, c.directory);
        copy(cpp.ignore, c.ignore);
        copy(cpp.tags, c.tags);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.min_free_disk_mb, c.min_free_disk_mb);
        copy(cpp.skip_cache, c.skip_cache);
        copy(cpp.in_background, c.in_background);
        copy(cpp.on_log, c.on_log, c.context, Slot<0>());
        copy(cpp.wait_ms, c.wait_ms);
    }
};

template <> struct Twin<ApiTemplateRequestResponseV3> {
    using C = e2b_api_template_request_response_v3;
    static constexpr auto to_json = e2b_api_template_request_response_v3_to_json;
    static constexpr auto from_json = e2b_api_template_request_response_v3_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.public_, c.public_);
        copy(cpp.names, c.names);
        copy(cpp.tags, c.tags);
        copy(cpp.aliases, c.aliases);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_public, c.has_public);
        copy(cpp.has_names, c.has_names);
        copy(cpp.has_tags, c.has_tags);
        copy(cpp.has_aliases, c.has_aliases);
    }
};

template <> struct Twin<ApiTemplateTag> {
    using C = e2b_api_template_tag;
    static constexpr auto to_json = e2b_api_template_tag_to_json;
    static constexpr auto from_json = e2b_api_template_tag_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.tag, c.tag);
        copy(cpp.build_id, c.build_id);
        copy(cpp.created_at, c.created_at);
        copy(cpp.has_tag, c.has_tag);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_created_at, c.has_created_at);
    }
};

template <> struct Twin<FileLine> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.number, c.number);
        copy(cpp.offset, c.offset);
        copy(cpp.text, c.text);
        copy(cpp.is_cut, c.is_cut);
    }
};

template <> struct Twin<FileLines> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.items, c.items, c.count);
        copy(cpp.total_lines, c.total_lines);
        copy(cpp.next_line, c.next_line);
    }
};

template <> struct Twin<FileLinesOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.start_line, c.start_line);
        copy(cpp.line_count, c.line_count);
        copy(cpp.max_size, c.max_size);
        copy(cpp.timeout_ms, c.timeout_ms);
    }
};

template <> struct Twin<FileSearchRow> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.line, c.line);
        copy(cpp.column, c.column);
        copy(cpp.text, c.text);
        copy(cpp.skipped, c.skipped);
        copy(cpp.is_cut, c.is_cut);
    }
};

template <> struct Twin<FileSearchResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.items, c.items, c.count);
        copy(cpp.total, c.total);
    }
};

template <> struct Twin<FileSearchOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.path, c.path);
        copy(cpp.pattern, c.pattern);
        copy(cpp.glob, c.glob);
        copy(cpp.ignore_case, c.ignore_case);
        copy(cpp.context_lines, c.context_lines);
        copy(cpp.limit, c.limit);
        copy(cpp.max_size, c.max_size);
        copy(cpp.timeout_ms, c.timeout_ms);
    }
};

template <> struct Twin<TreeWithheld> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.count, c.count);
        copy(cpp.first, c.first);
    }
};

template <> struct Twin<TreeTotals> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.files, c.files);
        copy(cpp.bytes, c.bytes);
        copy(cpp.remote, c.remote);
        copy(cpp.spared, c.spared);
        copy(cpp.withheld_changes, c.withheld_changes);
        copy(cpp.withheld_hidden, c.withheld_hidden);
        copy(cpp.skipped, c.skipped);
    }
};

template <> struct Twin<TreeOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.ignore, c.ignore);
        copy(cpp.ignore_file, c.ignore_file);
        copy(cpp.keep_existing, c.keep_existing);
        copy(cpp.refuse_hidden, c.refuse_hidden);
        copy(cpp.on_progress, c.on_progress, c.context, Slot<0>());
        copy(cpp.spare_git, c.spare_git);
        copy(cpp.keep_modes, c.keep_modes);
        copy(cpp.needs_approval, c.needs_approval);
        copy(cpp.is_hidden, c.is_hidden);
    }
};

template <> struct Twin<ApiVolumeAndToken> {
    using C = e2b_api_volume_and_token;
    static constexpr auto to_json = e2b_api_volume_and_token_to_json;
    static constexpr auto from_json = e2b_api_volume_and_token_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.name, c.name);
        copy(cpp.token, c.token);
        copy(cpp.domain, c.domain);
        copy(cpp.has_volume_id, c.has_volume_id);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_token, c.has_token);
        copy(cpp.has_domain, c.has_domain);
    }
};

template <> struct Twin<ApiVolume> {
    using C = e2b_api_volume;
    static constexpr auto to_json = e2b_api_volume_to_json;
    static constexpr auto from_json = e2b_api_volume_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.name, c.name);
        copy(cpp.has_volume_id, c.has_volume_id);
        copy(cpp.has_name, c.has_name);
    }
};

template <> struct Twin<VolumeEntryStat> {
    using C = e2b_volume_entry_stat;
    static constexpr auto to_json = e2b_volume_entry_stat_to_json;
    static constexpr auto from_json = e2b_volume_entry_stat_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.type, c.type);
        copy(cpp.type_text, c.type_text);
        copy(cpp.path, c.path);
        copy(cpp.size, c.size);
        copy(cpp.mode, c.mode);
        copy(cpp.uid, c.uid);
        copy(cpp.gid, c.gid);
        copy(cpp.atime, c.atime);
        copy(cpp.mtime, c.mtime);
        copy(cpp.ctime, c.ctime);
        copy(cpp.target, c.target);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_type, c.has_type);
        copy(cpp.has_path, c.has_path);
        copy(cpp.has_size, c.has_size);
        copy(cpp.has_mode, c.has_mode);
        copy(cpp.has_uid, c.has_uid);
        copy(cpp.has_gid, c.has_gid);
        copy(cpp.has_atime, c.has_atime);
        copy(cpp.has_mtime, c.has_mtime);
        copy(cpp.has_ctime, c.has_ctime);
        copy(cpp.has_target, c.has_target);
    }
};

template <> struct Twin<VolumeFileOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.depth, c.depth);
        copy(cpp.uid, c.uid);
        copy(cpp.gid, c.gid);
        copy(cpp.mode, c.mode);
        copy(cpp.sink, c.sink);
        copy(cpp.call, c.call);
        copy(cpp.force, c.force);
    }
};

template <> struct Twin<WorkspacePushResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.remote, c.remote);
        copy(cpp.files, c.files);
        copy(cpp.bytes, c.bytes);
        copy(cpp.deleted, c.deleted);
        copy(cpp.ignored, c.ignored);
        copy(cpp.overwritten, c.overwritten);
        copy(cpp.kept, c.kept);
        copy(cpp.note, c.note);
    }
};

template <> struct Twin<WorkspacePushOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.exclude, c.exclude);
        copy(cpp.ignore, c.ignore);
        copy(cpp.keep_remote_changes, c.keep_remote_changes);
        copy(cpp.on_progress, c.on_progress, c.context, Slot<0>());
    }
};

template <> struct Twin<WorkspaceChange> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<WorkspaceDiffResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.files, c.files);
        copy(cpp.text, c.text);
        copy(cpp.is_cut, c.is_cut);
        copy(cpp.unreadable, c.unreadable);
    }
};

template <> struct Twin<WorkspaceDiffOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.max_size, c.max_size);
        copy(cpp.omit_binary, c.omit_binary);
    }
};

template <> struct Twin<WorkspacePullResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.applied, c.applied);
        copy(cpp.conflicts, c.conflicts);
        copy(cpp.withheld, c.withheld);
        copy(cpp.note, c.note);
    }
};

template <> struct Twin<WorkspacePullOptions> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.user, c.user);
        copy(cpp.needs_approval, c.needs_approval);
        copy(cpp.approved, c.approved);
        copy(cpp.is_hidden, c.is_hidden);
        copy(cpp.max_size, c.max_size);
        copy(cpp.on_progress, c.on_progress, c.context, Slot<0>());
    }
};

template <> struct Twin<WorkspaceEntry> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.is_directory, c.is_directory);
        copy(cpp.mode, c.mode);
        copy(cpp.size, c.size);
        copy(cpp.modified_ns, c.modified_ns);
        copy(cpp.changed_ns, c.changed_ns);
    }
};

template <> struct Twin<LookupResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.info, c.info);
        copy(cpp.seconds_left, c.seconds_left);
        copy(cpp.is_private, c.is_private);
        copy(cpp.created, c.created);
        copy(cpp.cwd, c.cwd);
        copy(cpp.note, c.note);
        copy(cpp.keep_alive, c.keep_alive);
        copy(cpp.parent, c.parent);
        copy(cpp.owner, c.owner);
        copy(cpp.wakes_on_traffic, c.wakes_on_traffic);
        copy(cpp.is_remembered, c.is_remembered);
        copy(cpp.is_due_for_check, c.is_due_for_check);
    }
};

template <> struct Twin<Fork> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.failure, c.failure);
    }
};

} // namespace detail

inline Client::Client(const ClientOptions &options) {
    detail::Call call;
    link_ = call.open_client(call.pointer<e2b_client_options>(options));
}

template <class>
ClientOptions Client::get_options() const {
    return detail::take<ClientOptions>(e2b_client_get_options(
        detail::handle_of<e2b_client>(*this)));
}

template <class>
void Client::process(int wait_ms) const {
    detail::Call call(*this);
    call.run(e2b_client_process, detail::handle_of<e2b_client>(*this), wait_ms);
}

template <class>
size_t Client::pending() const {
    return e2b_client_pending(detail::handle_of<e2b_client>(*this));
}

template <class>
int Client::fd() const {
    return e2b_client_fd(detail::handle_of<e2b_client>(*this));
}

template <class>
int Client::timeout() const {
    return e2b_client_timeout(detail::handle_of<e2b_client>(*this));
}

template <class>
void Client::wake() const {
    e2b_client_wake(detail::handle_of<e2b_client>(*this));
}

template <class>
void Client::interrupt() const {
    e2b_client_interrupt(detail::handle_of<e2b_client>(*this));
}

template <class>
bool Client::take_interrupt() const {
    return e2b_client_take_interrupt(detail::handle_of<e2b_client>(*this));
}

template <class>
int64_t Client::set_call_timeout(int64_t timeout_ms) const {
    return e2b_client_set_call_timeout(detail::handle_of<e2b_client>(*this), timeout_ms);
}

template <class>
Sandbox Client::DesktopGroup::create(const SandboxOptions &options,
                                     const DesktopOptions &desktop) const {
    detail::Call call(*this);
    call.creates = true;
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_desktop_create,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandbox_options>(options),
                                              call.pointer<e2b_desktop_options>(desktop));
}

template <class>
Future<Sandbox> Client::DesktopGroup::create_async(const SandboxOptions &options,
    const DesktopOptions &desktop) const {
    detail::Call call(*this);
    call.creates = true;
    return call.start<Sandbox, e2b_sandbox *>(e2b_desktop_create_async,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandbox_options>(options),
                                              call.pointer<e2b_desktop_options>(desktop));
}

template <class>
LookupResult Client::SandboxesGroup::lookup(Text name, const LookupOptions &options) const {
    detail::Call call(*this);
    return call.fetch<LookupResult, e2b_lookup_result *>(e2b_sandbox_lookup,
        detail::handle_of<e2b_client>(*this), call.text(name),
        call.pointer<e2b_lookup_options>(options));
}

template <class>
Future<LookupResult> Client::SandboxesGroup::lookup_async(Text name,
    const LookupOptions &options) const {
    detail::Call call(*this);
    return call.start<LookupResult, e2b_lookup_result *>(e2b_sandbox_lookup_async,
        detail::handle_of<e2b_client>(*this), call.text(name),
        call.pointer<e2b_lookup_options>(options));
}

template <class>
void Client::SandboxesGroup::forget(Text id) const {
    detail::Call call(*this);
    e2b_sandbox_forget(detail::handle_of<e2b_client>(*this), call.text(id));
}

template <class>
std::string Client::SandboxesGroup::resolve(Text name, const LookupOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_resolve,
                                           detail::handle_of<e2b_client>(*this), call.text(name),
                                           call.pointer<e2b_lookup_options>(options));
}

template <class>
Future<std::string> Client::SandboxesGroup::resolve_async(Text name,
    const LookupOptions &options) const {
    detail::Call call(*this);
    return call.start<std::string, char *>(e2b_sandbox_resolve_async,
                                           detail::handle_of<e2b_client>(*this), call.text(name),
                                           call.pointer<e2b_lookup_options>(options));
}

template <class>
LookupResult Client::SandboxesGroup::create_labelled(Text label, const LookupOptions &lookup,
    const SandboxOptions &options) const {
    detail::Call call(*this);
    return call.fetch<LookupResult, e2b_lookup_result *>(e2b_sandbox_create_labelled,
        detail::handle_of<e2b_client>(*this), call.text(label),
        call.pointer<e2b_lookup_options>(lookup), call.pointer<e2b_sandbox_options>(options));
}

template <class>
Future<LookupResult> Client::SandboxesGroup::create_labelled_async(Text label,
    const LookupOptions &lookup, const SandboxOptions &options) const {
    detail::Call call(*this);
    return call.start<LookupResult, e2b_lookup_result *>(e2b_sandbox_create_labelled_async,
        detail::handle_of<e2b_client>(*this), call.text(label),
        call.pointer<e2b_lookup_options>(lookup), call.pointer<e2b_sandbox_options>(options));
}

template <class>
Sandbox Client::SandboxesGroup::create(const SandboxOptions &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_create,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandbox_options>(options));
}

template <class>
Future<Sandbox> Client::SandboxesGroup::create_async(const SandboxOptions &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.start<Sandbox, e2b_sandbox *>(e2b_sandbox_create_async,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandbox_options>(options));
}

template <class>
Sandbox Client::SandboxesGroup::create_with(const SandboxesCreateRequest &request) const {
    detail::Call call(*this);
    call.creates = true;
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_create_with,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandboxes_create_request>(request));
}

template <class>
Future<Sandbox> Client::SandboxesGroup::create_with_async(
    const SandboxesCreateRequest &request) const {
    detail::Call call(*this);
    call.creates = true;
    return call.start<Sandbox, e2b_sandbox *>(e2b_sandbox_create_with_async,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandboxes_create_request>(request));
}

template <class>
Sandbox Client::SandboxesGroup::connect(Text id, const SandboxConnectOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_connect,
                                              detail::handle_of<e2b_client>(*this), call.text(id),
                                              call.pointer<e2b_sandbox_connect_options>(options));
}

template <class>
Future<Sandbox> Client::SandboxesGroup::connect_async(Text id,
    const SandboxConnectOptions &options) const {
    detail::Call call(*this);
    return call.start<Sandbox, e2b_sandbox *>(e2b_sandbox_connect_async,
                                              detail::handle_of<e2b_client>(*this), call.text(id),
                                              call.pointer<e2b_sandbox_connect_options>(options));
}

template <class>
Sandbox Client::SandboxesGroup::find(Text id) const {
    detail::Call call(*this);
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_find,
                                              detail::handle_of<e2b_client>(*this), call.text(id));
}

template <class>
Future<Sandbox> Client::SandboxesGroup::find_async(Text id) const {
    detail::Call call(*this);
    return call.start<Sandbox, e2b_sandbox *>(e2b_sandbox_find_async,
                                              detail::handle_of<e2b_client>(*this), call.text(id));
}

template <class>
std::vector<ApiListedSandbox> Client::SandboxesGroup::list(
    const SandboxesListRequest &filter) const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiListedSandbox>, e2b_api_listed_sandbox_list *>(
        e2b_sandbox_list, detail::handle_of<e2b_client>(*this),
        call.pointer<e2b_sandboxes_list_request>(filter));
}

template <class>
Future<std::vector<ApiListedSandbox>> Client::SandboxesGroup::list_async(
    const SandboxesListRequest &filter) const {
    detail::Call call(*this);
    return call.start<std::vector<ApiListedSandbox>, e2b_api_listed_sandbox_list *>(
        e2b_sandbox_list_async, detail::handle_of<e2b_client>(*this),
        call.pointer<e2b_sandboxes_list_request>(filter));
}

template <class>
Sandbox Client::SandboxesGroup::from_access(const SandboxAccess &access, Text envd_version) const {
    detail::Call call(*this);
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_from_access,
                                              detail::handle_of<e2b_client>(*this),
                                              call.pointer<e2b_sandbox_access>(access),
                                              call.text(envd_version));
}

template <class>
std::vector<Fork> Client::SandboxesGroup::fork_by_id(Text id,
    const ApiSandboxForkRequestParams &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.fetch<std::vector<Fork>, e2b_fork_list *>(e2b_sandbox_fork_by_id,
        detail::handle_of<e2b_client>(*this), call.text(id),
        call.pointer<e2b_api_sandbox_fork_request_params>(options));
}

template <class>
Future<std::vector<Fork>> Client::SandboxesGroup::fork_by_id_async(Text id,
    const ApiSandboxForkRequestParams &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.start<std::vector<Fork>, e2b_fork_list *>(e2b_sandbox_fork_by_id_async,
        detail::handle_of<e2b_client>(*this), call.text(id),
        call.pointer<e2b_api_sandbox_fork_request_params>(options));
}

template <class>
std::vector<ApiSnapshotInfo> Client::SandboxesGroup::list_snapshots(
    const SandboxesListSnapshotsRequest &filter) const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiSnapshotInfo>, e2b_api_snapshot_info_list *>(
        e2b_sandbox_list_snapshots, detail::handle_of<e2b_client>(*this),
        call.pointer<e2b_sandboxes_list_snapshots_request>(filter));
}

template <class>
Future<std::vector<ApiSnapshotInfo>> Client::SandboxesGroup::list_snapshots_async(
    const SandboxesListSnapshotsRequest &filter) const {
    detail::Call call(*this);
    return call.start<std::vector<ApiSnapshotInfo>, e2b_api_snapshot_info_list *>(
        e2b_sandbox_list_snapshots_async, detail::handle_of<e2b_client>(*this),
        call.pointer<e2b_sandboxes_list_snapshots_request>(filter));
}

template <class>
std::vector<std::string> Client::SandboxesGroup::kill_matching(
    const SandboxesListRequest &filter) const {
    detail::Call call(*this);
    return call.fetch<std::vector<std::string>, e2b_string_list *>(e2b_sandbox_kill_matching,
        detail::handle_of<e2b_client>(*this), call.pointer<e2b_sandboxes_list_request>(filter));
}

template <class>
Future<std::vector<std::string>> Client::SandboxesGroup::kill_matching_async(
    const SandboxesListRequest &filter) const {
    detail::Call call(*this);
    call.is_kill = true;
    return call.start<std::vector<std::string>, e2b_string_list *>(e2b_sandbox_kill_matching_async,
        detail::handle_of<e2b_client>(*this), call.pointer<e2b_sandboxes_list_request>(filter));
}

template <class>
void Client::SandboxesGroup::kill_tracked() const {
    detail::Call call(*this);
    call.run(e2b_sandbox_kill_tracked, detail::handle_of<e2b_client>(*this));
}

template <class>
Future<void> Client::SandboxesGroup::kill_tracked_async() const {
    detail::Call call(*this);
    call.is_kill = true;
    return call.start<void, void>(e2b_sandbox_kill_tracked_async,
                                  detail::handle_of<e2b_client>(*this));
}

template <class>
ApiSecret Client::SecretsGroup::create(Text name, Text value, const SecretOptions &options) const {
    detail::Call call(*this);
    return call.fetch<ApiSecret, e2b_api_secret *>(e2b_secret_create,
        detail::handle_of<e2b_client>(*this), call.text(name), call.text(value),
        call.pointer<e2b_secret_options>(options));
}

template <class>
Future<ApiSecret> Client::SecretsGroup::create_async(Text name, Text value,
    const SecretOptions &options) const {
    detail::Call call(*this);
    return call.start<ApiSecret, e2b_api_secret *>(e2b_secret_create_async,
        detail::handle_of<e2b_client>(*this), call.text(name), call.text(value),
        call.pointer<e2b_secret_options>(options));
}

template <class>
ApiSecret Client::SecretsGroup::update(Text secret, Text value,
                                       const SecretOptions &options) const {
    detail::Call call(*this);
    return call.fetch<ApiSecret, e2b_api_secret *>(e2b_secret_update,
        detail::handle_of<e2b_client>(*this), call.text(secret), call.text(value),
        call.pointer<e2b_secret_options>(options));
}

template <class>
Future<ApiSecret> Client::SecretsGroup::update_async(Text secret, Text value,
    const SecretOptions &options) const {
    detail::Call call(*this);
    return call.start<ApiSecret, e2b_api_secret *>(e2b_secret_update_async,
        detail::handle_of<e2b_client>(*this), call.text(secret), call.text(value),
        call.pointer<e2b_secret_options>(options));
}

template <class>
ApiSecret Client::SecretsGroup::get_info(Text secret) const {
    detail::Call call(*this);
    return call.fetch<ApiSecret, e2b_api_secret *>(e2b_secret_get_info,
        detail::handle_of<e2b_client>(*this), call.text(secret));
}

template <class>
Future<ApiSecret> Client::SecretsGroup::get_info_async(Text secret) const {
    detail::Call call(*this);
    return call.start<ApiSecret, e2b_api_secret *>(e2b_secret_get_info_async,
        detail::handle_of<e2b_client>(*this), call.text(secret));
}

template <class>
bool Client::SecretsGroup::exists(Text secret) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_secret_exists, detail::handle_of<e2b_client>(*this),
                                  call.text(secret));
}

template <class>
Future<bool> Client::SecretsGroup::exists_async(Text secret) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_secret_exists_async, detail::handle_of<e2b_client>(*this),
                                  call.text(secret));
}

template <class>
std::vector<ApiSecret> Client::SecretsGroup::list() const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiSecret>, e2b_api_secret_list *>(e2b_secret_list,
        detail::handle_of<e2b_client>(*this));
}

template <class>
Future<std::vector<ApiSecret>> Client::SecretsGroup::list_async() const {
    detail::Call call(*this);
    return call.start<std::vector<ApiSecret>, e2b_api_secret_list *>(e2b_secret_list_async,
        detail::handle_of<e2b_client>(*this));
}

template <class>
void Client::SecretsGroup::delete_(Text secret) const {
    detail::Call call(*this);
    call.run(e2b_secret_delete, detail::handle_of<e2b_client>(*this), call.text(secret));
}

template <class>
Future<void> Client::SecretsGroup::delete_async(Text secret) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_secret_delete_async, detail::handle_of<e2b_client>(*this),
                                  call.text(secret));
}

template <class>
std::string Client::TemplatesGroup::to_json(const Template &definition,
                                            const TemplateOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_template_to_json,
                                           detail::handle_of<e2b_client>(*this),
                                           call.pointer<e2b_template>(definition),
                                           call.pointer<e2b_template_options>(options));
}

template <class>
Future<std::string> Client::TemplatesGroup::to_json_async(const Template &definition,
    const TemplateOptions &options) const {
    detail::Call call(*this);
    return call.start<std::string, char *>(e2b_template_to_json_async,
                                           detail::handle_of<e2b_client>(*this),
                                           call.pointer<e2b_template>(definition),
                                           call.pointer<e2b_template_options>(options));
}

template <class>
TemplateBuildInfo Client::TemplatesGroup::build(Text name, const Template &definition,
                                                const TemplateOptions &options) const {
    detail::Call call(*this);
    return call.fetch<TemplateBuildInfo, e2b_template_build_info *>(e2b_template_build,
        detail::handle_of<e2b_client>(*this), call.text(name),
        call.pointer<e2b_template>(definition), call.pointer<e2b_template_options>(options));
}

template <class>
Future<TemplateBuildInfo> Client::TemplatesGroup::build_async(Text name, const Template &definition,
    const TemplateOptions &options) const {
    detail::Call call(*this);
    return call.start<TemplateBuildInfo, e2b_template_build_info *>(e2b_template_build_async,
        detail::handle_of<e2b_client>(*this), call.text(name),
        call.pointer<e2b_template>(definition), call.pointer<e2b_template_options>(options));
}

template <class>
void Client::TemplatesGroup::wait(Text template_id, Text build_id,
                                  const TemplateOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_template_wait, detail::handle_of<e2b_client>(*this), call.text(template_id),
             call.text(build_id), call.pointer<e2b_template_options>(options));
}

template <class>
Future<void> Client::TemplatesGroup::wait_async(Text template_id, Text build_id,
                                                const TemplateOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_template_wait_async, detail::handle_of<e2b_client>(*this),
                                  call.text(template_id), call.text(build_id),
                                  call.pointer<e2b_template_options>(options));
}

template <class>
bool Client::TemplatesGroup::exists(Text name) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_template_exists, detail::handle_of<e2b_client>(*this),
                                  call.text(name));
}

template <class>
Future<bool> Client::TemplatesGroup::exists_async(Text name) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_template_exists_async, detail::handle_of<e2b_client>(*this),
                                  call.text(name));
}

template <class>
void Client::TemplatesGroup::delete_(Text name) const {
    detail::Call call(*this);
    call.run(e2b_template_delete, detail::handle_of<e2b_client>(*this), call.text(name));
}

template <class>
Future<void> Client::TemplatesGroup::delete_async(Text name) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_template_delete_async, detail::handle_of<e2b_client>(*this),
                                  call.text(name));
}

template <class>
void Client::TemplatesGroup::add_tags(Text target, const std::vector<std::string> &tags) const {
    detail::Call call(*this);
    call.run(e2b_template_add_tags, detail::handle_of<e2b_client>(*this), call.text(target),
             call.value<e2b_string_list>(tags));
}

template <class>
Future<void> Client::TemplatesGroup::add_tags_async(Text target,
    const std::vector<std::string> &tags) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_template_add_tags_async, detail::handle_of<e2b_client>(*this),
                                  call.text(target), call.value<e2b_string_list>(tags));
}

template <class>
void Client::TemplatesGroup::remove_tags(Text name, const std::vector<std::string> &tags) const {
    detail::Call call(*this);
    call.run(e2b_template_remove_tags, detail::handle_of<e2b_client>(*this), call.text(name),
             call.value<e2b_string_list>(tags));
}

template <class>
Future<void> Client::TemplatesGroup::remove_tags_async(Text name,
    const std::vector<std::string> &tags) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_template_remove_tags_async,
                                  detail::handle_of<e2b_client>(*this), call.text(name),
                                  call.value<e2b_string_list>(tags));
}

template <class>
std::vector<ApiTemplateTag> Client::TemplatesGroup::list_tags(Text name) const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiTemplateTag>, e2b_api_template_tag_list *>(
        e2b_template_list_tags, detail::handle_of<e2b_client>(*this), call.text(name));
}

template <class>
Future<std::vector<ApiTemplateTag>> Client::TemplatesGroup::list_tags_async(Text name) const {
    detail::Call call(*this);
    return call.start<std::vector<ApiTemplateTag>, e2b_api_template_tag_list *>(
        e2b_template_list_tags_async, detail::handle_of<e2b_client>(*this), call.text(name));
}

template <class>
ApiVolumeAndToken Client::VolumesGroup::create(Text name) const {
    detail::Call call(*this);
    return call.fetch<ApiVolumeAndToken, e2b_api_volume_and_token *>(e2b_volume_create,
        detail::handle_of<e2b_client>(*this), call.text(name));
}

template <class>
Future<ApiVolumeAndToken> Client::VolumesGroup::create_async(Text name) const {
    detail::Call call(*this);
    return call.start<ApiVolumeAndToken, e2b_api_volume_and_token *>(e2b_volume_create_async,
        detail::handle_of<e2b_client>(*this), call.text(name));
}

template <class>
std::vector<ApiVolume> Client::VolumesGroup::list() const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiVolume>, e2b_api_volume_list *>(e2b_volume_list,
        detail::handle_of<e2b_client>(*this));
}

template <class>
Future<std::vector<ApiVolume>> Client::VolumesGroup::list_async() const {
    detail::Call call(*this);
    return call.start<std::vector<ApiVolume>, e2b_api_volume_list *>(e2b_volume_list_async,
        detail::handle_of<e2b_client>(*this));
}

template <class>
ApiVolumeAndToken Client::VolumesGroup::get_info(Text volume) const {
    detail::Call call(*this);
    return call.fetch<ApiVolumeAndToken, e2b_api_volume_and_token *>(e2b_volume_get_info,
        detail::handle_of<e2b_client>(*this), call.text(volume));
}

template <class>
Future<ApiVolumeAndToken> Client::VolumesGroup::get_info_async(Text volume) const {
    detail::Call call(*this);
    return call.start<ApiVolumeAndToken, e2b_api_volume_and_token *>(e2b_volume_get_info_async,
        detail::handle_of<e2b_client>(*this), call.text(volume));
}

template <class>
void Client::VolumesGroup::delete_(Text volume) const {
    detail::Call call(*this);
    call.run(e2b_volume_delete, detail::handle_of<e2b_client>(*this), call.text(volume));
}

template <class>
Future<void> Client::VolumesGroup::delete_async(Text volume) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_delete_async, detail::handle_of<e2b_client>(*this),
                                  call.text(volume));
}

template <class>
std::vector<VolumeEntryStat> Client::VolumesGroup::file_list(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::vector<VolumeEntryStat>, e2b_volume_entry_stat_list *>(
        e2b_volume_file_list, detail::handle_of<e2b_client>(*this), call.text(volume),
        call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<std::vector<VolumeEntryStat>> Client::VolumesGroup::file_list_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<std::vector<VolumeEntryStat>, e2b_volume_entry_stat_list *>(
        e2b_volume_file_list_async, detail::handle_of<e2b_client>(*this), call.text(volume),
        call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
bool Client::VolumesGroup::file_exists(Text volume, Text path,
                                       const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_volume_file_exists, detail::handle_of<e2b_client>(*this),
                                  call.text(volume), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<bool> Client::VolumesGroup::file_exists_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_volume_file_exists_async,
                                  detail::handle_of<e2b_client>(*this), call.text(volume),
                                  call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
VolumeEntryStat Client::VolumesGroup::file_get_info(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<VolumeEntryStat, e2b_volume_entry_stat *>(e2b_volume_file_get_info,
        detail::handle_of<e2b_client>(*this), call.text(volume), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<VolumeEntryStat> Client::VolumesGroup::file_get_info_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<VolumeEntryStat, e2b_volume_entry_stat *>(e2b_volume_file_get_info_async,
        detail::handle_of<e2b_client>(*this), call.text(volume), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
std::string Client::VolumesGroup::file_read(Text volume, Text path,
                                            const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, e2b_bytes *>(e2b_volume_file_read,
                                                detail::handle_of<e2b_client>(*this),
                                                call.text(volume), call.text(path),
                                                call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<std::string> Client::VolumesGroup::file_read_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<std::string, e2b_bytes *>(e2b_volume_file_read_async,
                                                detail::handle_of<e2b_client>(*this),
                                                call.text(volume), call.text(path),
                                                call.pointer<e2b_volume_file_options>(options));
}

template <class>
void Client::VolumesGroup::file_write(Text volume, Text path, const Source &content,
                                      const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_file_write, detail::handle_of<e2b_client>(*this), call.text(volume),
             call.text(path), call.pointer<e2b_source>(content),
             call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> Client::VolumesGroup::file_write_async(Text volume, Text path, const Source &content,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_file_write_async, detail::handle_of<e2b_client>(*this),
                                  call.text(volume), call.text(path),
                                  call.pointer<e2b_source>(content),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
void Client::VolumesGroup::file_make_dir(Text volume, Text path,
                                         const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_file_make_dir, detail::handle_of<e2b_client>(*this), call.text(volume),
             call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> Client::VolumesGroup::file_make_dir_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_file_make_dir_async,
                                  detail::handle_of<e2b_client>(*this), call.text(volume),
                                  call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
void Client::VolumesGroup::file_update(Text volume, Text path,
                                       const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_file_update, detail::handle_of<e2b_client>(*this), call.text(volume),
             call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> Client::VolumesGroup::file_update_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_file_update_async,
                                  detail::handle_of<e2b_client>(*this), call.text(volume),
                                  call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
void Client::VolumesGroup::file_remove(Text volume, Text path,
                                       const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_file_remove, detail::handle_of<e2b_client>(*this), call.text(volume),
             call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> Client::VolumesGroup::file_remove_async(Text volume, Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_file_remove_async,
                                  detail::handle_of<e2b_client>(*this), call.text(volume),
                                  call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
VolumeHandle Client::VolumesGroup::connect(Text volume) const {
    detail::Call call(*this);
    return call.fetch<VolumeHandle, e2b_volume_handle *>(e2b_volume_connect,
        detail::handle_of<e2b_client>(*this), call.text(volume));
}

template <class>
Future<VolumeHandle> Client::VolumesGroup::connect_async(Text volume) const {
    detail::Call call(*this);
    return call.start<VolumeHandle, e2b_volume_handle *>(e2b_volume_connect_async,
        detail::handle_of<e2b_client>(*this), call.text(volume));
}

template <class>
uint32_t Command::pid() const {
    return e2b_command_pid(detail::handle_of<e2b_command>(*this));
}

template <class>
CommandResult Command::wait() const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_command_wait,
        detail::handle_of<e2b_command>(*this));
}

template <class>
bool Command::poll(int64_t wait_ms) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_command_poll, detail::handle_of<e2b_command>(*this), wait_ms);
}

template <class>
CommandResult Command::peek() const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_command_peek,
        detail::handle_of<e2b_command>(*this));
}

template <class>
size_t CommandInput::room() const {
    return e2b_command_input_room(detail::handle_of<e2b_command_input>(*this));
}

template <class>
void CommandInput::write(Bytes data) const {
    detail::Call call(*this);
    call.run(e2b_command_input_write, detail::handle_of<e2b_command_input>(*this), data.data(),
             data.size());
}

template <class>
Future<void> CommandInput::write_async(Bytes data) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_input_write_async,
                                  detail::handle_of<e2b_command_input>(*this), data.data(),
                                  data.size());
}

template <class>
void CommandInput::flush() const {
    detail::Call call(*this);
    call.run(e2b_command_input_flush, detail::handle_of<e2b_command_input>(*this));
}

template <class>
Future<void> CommandInput::flush_async() const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_input_flush_async,
                                  detail::handle_of<e2b_command_input>(*this));
}

template <class>
void CommandInput::close() const {
    detail::Call call(*this);
    call.run(e2b_command_input_close, detail::handle_of<e2b_command_input>(*this));
}

template <class>
Future<void> CommandInput::close_async() const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_input_close_async,
                                  detail::handle_of<e2b_command_input>(*this));
}

template <class>
void Sandbox::forward(const std::vector<PortPair> &ports, const ForwardOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_forward, detail::handle_of<e2b_sandbox>(*this),
             call.value<e2b_port_pair_list>(ports), call.pointer<e2b_forward_options>(options));
}

template <class>
Future<void> Sandbox::forward_async(const std::vector<PortPair> &ports,
                                    const ForwardOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_forward_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.value<e2b_port_pair_list>(ports),
                                  call.pointer<e2b_forward_options>(options));
}

template <class>
LookupResult Sandbox::fork_labelled(Text label, const LookupOptions &lookup,
                                    const SandboxOptions &options) const {
    detail::Call call(*this);
    return call.fetch<LookupResult, e2b_lookup_result *>(e2b_sandbox_fork_labelled,
        detail::handle_of<e2b_sandbox>(*this), call.text(label),
        call.pointer<e2b_lookup_options>(lookup), call.pointer<e2b_sandbox_options>(options));
}

template <class>
Future<LookupResult> Sandbox::fork_labelled_async(Text label, const LookupOptions &lookup,
    const SandboxOptions &options) const {
    detail::Call call(*this);
    return call.start<LookupResult, e2b_lookup_result *>(e2b_sandbox_fork_labelled_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(label),
        call.pointer<e2b_lookup_options>(lookup), call.pointer<e2b_sandbox_options>(options));
}

template <class>
void Sandbox::touch() const {
    detail::Call call(*this);
    call.run(e2b_sandbox_touch, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<void> Sandbox::touch_async() const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_touch_async, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
std::string Sandbox::mcp_url() const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_mcp_url,
                                           detail::handle_of<e2b_sandbox>(*this));
}

template <class>
std::string Sandbox::get_mcp_token() const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_get_mcp_token,
                                           detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<std::string> Sandbox::get_mcp_token_async() const {
    detail::Call call(*this);
    return call.start<std::string, char *>(e2b_sandbox_get_mcp_token_async,
                                           detail::handle_of<e2b_sandbox>(*this));
}

template <class>
std::string Sandbox::id() const {
    return detail::take<std::string>(e2b_sandbox_id(detail::handle_of<e2b_sandbox>(*this)));
}

template <class>
std::string Sandbox::envd_version() const {
    return detail::take<std::string>(e2b_sandbox_envd_version(
        detail::handle_of<e2b_sandbox>(*this)));
}

template <class>
SandboxAccess Sandbox::get_access() const {
    return detail::take<SandboxAccess>(e2b_sandbox_get_access(
        detail::handle_of<e2b_sandbox>(*this)));
}

template <class>
Sandbox Sandbox::copy_handle(const Client &client) const {
    detail::Call call(client);
    return call.fetch<Sandbox, e2b_sandbox *>(e2b_sandbox_copy_handle,
                                              detail::handle_of<e2b_sandbox>(*this),
                                              detail::handle_of<e2b_client>(client));
}

template <class>
void Sandbox::require(e2b_feature feature) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_require, detail::handle_of<e2b_sandbox>(*this), feature);
}

template <class>
ApiSandboxDetail Sandbox::get_info() const {
    detail::Call call(*this);
    return call.fetch<ApiSandboxDetail, e2b_api_sandbox_detail *>(e2b_sandbox_get_info,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<ApiSandboxDetail> Sandbox::get_info_async() const {
    detail::Call call(*this);
    return call.start<ApiSandboxDetail, e2b_api_sandbox_detail *>(e2b_sandbox_get_info_async,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
bool Sandbox::is_running() const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_sandbox_is_running, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<bool> Sandbox::is_running_async() const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_sandbox_is_running_async,
                                  detail::handle_of<e2b_sandbox>(*this));
}

template <class>
void Sandbox::set_timeout(int32_t seconds) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_set_timeout, detail::handle_of<e2b_sandbox>(*this), seconds);
}

template <class>
Future<void> Sandbox::set_timeout_async(int32_t seconds) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_set_timeout_async,
                                  detail::handle_of<e2b_sandbox>(*this), seconds);
}

template <class>
void Sandbox::pause(const ApiSandboxPauseRequestParams &options) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_pause, detail::handle_of<e2b_sandbox>(*this),
             call.pointer<e2b_api_sandbox_pause_request_params>(options));
}

template <class>
Future<void> Sandbox::pause_async(const ApiSandboxPauseRequestParams &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_pause_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.pointer<e2b_api_sandbox_pause_request_params>(options));
}

template <class>
void Sandbox::resume(const SandboxConnectOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_resume, detail::handle_of<e2b_sandbox>(*this),
             call.pointer<e2b_sandbox_connect_options>(options));
}

template <class>
Future<void> Sandbox::resume_async(const SandboxConnectOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_resume_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.pointer<e2b_sandbox_connect_options>(options));
}

template <class>
std::vector<Fork> Sandbox::fork(const ApiSandboxForkRequestParams &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.fetch<std::vector<Fork>, e2b_fork_list *>(e2b_sandbox_fork,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_api_sandbox_fork_request_params>(options));
}

template <class>
Future<std::vector<Fork>> Sandbox::fork_async(const ApiSandboxForkRequestParams &options) const {
    detail::Call call(*this);
    call.creates = true;
    return call.start<std::vector<Fork>, e2b_fork_list *>(e2b_sandbox_fork_async,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_api_sandbox_fork_request_params>(options));
}

template <class>
ApiSnapshotInfo Sandbox::snapshot(const ApiSandboxSnapshotRequestParams &options) const {
    detail::Call call(*this);
    return call.fetch<ApiSnapshotInfo, e2b_api_snapshot_info *>(e2b_sandbox_snapshot,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_api_sandbox_snapshot_request_params>(options));
}

template <class>
Future<ApiSnapshotInfo> Sandbox::snapshot_async(const ApiSandboxSnapshotRequestParams &options) const {
    detail::Call call(*this);
    return call.start<ApiSnapshotInfo, e2b_api_snapshot_info *>(e2b_sandbox_snapshot_async,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_api_sandbox_snapshot_request_params>(options));
}

template <class>
void Sandbox::update_network(const ApiSandboxNetworkUpdateConfigParams &network) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_update_network, detail::handle_of<e2b_sandbox>(*this),
             call.pointer<e2b_api_sandbox_network_update_config_params>(network));
}

template <class>
Future<void> Sandbox::update_network_async(const ApiSandboxNetworkUpdateConfigParams &network) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_update_network_async,
                                  detail::handle_of<e2b_sandbox>(*this),
                                  call.pointer<e2b_api_sandbox_network_update_config_params>(network));
}

template <class>
std::vector<ApiSandboxLogEntry> Sandbox::get_logs(const SandboxesGetLogsRequest &filter) const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiSandboxLogEntry>, e2b_api_sandbox_log_entry_list *>(
        e2b_sandbox_get_logs, detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_sandboxes_get_logs_request>(filter));
}

template <class>
Future<std::vector<ApiSandboxLogEntry>> Sandbox::get_logs_async(
    const SandboxesGetLogsRequest &filter) const {
    detail::Call call(*this);
    return call.start<std::vector<ApiSandboxLogEntry>, e2b_api_sandbox_log_entry_list *>(
        e2b_sandbox_get_logs_async, detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_sandboxes_get_logs_request>(filter));
}

template <class>
std::vector<ApiSandboxMetric> Sandbox::get_metrics(const SandboxesGetMetricsRequest &filter) const {
    detail::Call call(*this);
    return call.fetch<std::vector<ApiSandboxMetric>, e2b_api_sandbox_metric_list *>(
        e2b_sandbox_get_metrics, detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_sandboxes_get_metrics_request>(filter));
}

template <class>
Future<std::vector<ApiSandboxMetric>> Sandbox::get_metrics_async(
    const SandboxesGetMetricsRequest &filter) const {
    detail::Call call(*this);
    return call.start<std::vector<ApiSandboxMetric>, e2b_api_sandbox_metric_list *>(
        e2b_sandbox_get_metrics_async, detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_sandboxes_get_metrics_request>(filter));
}

template <class>
void Sandbox::wait_for_port(int port, int64_t timeout_ms) const {
    detail::Call call(*this);
    call.run(e2b_sandbox_wait_for_port, detail::handle_of<e2b_sandbox>(*this), port, timeout_ms);
}

template <class>
Future<void> Sandbox::wait_for_port_async(int port, int64_t timeout_ms) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_sandbox_wait_for_port_async,
                                  detail::handle_of<e2b_sandbox>(*this), port, timeout_ms);
}

template <class>
std::string Sandbox::host(int port) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_host, detail::handle_of<e2b_sandbox>(*this),
                                           port);
}

template <class>
std::string Sandbox::url(int port) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_url, detail::handle_of<e2b_sandbox>(*this),
                                           port);
}

template <class>
std::string Sandbox::download_url(Text path, const SignedUrlOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_download_url,
                                           detail::handle_of<e2b_sandbox>(*this), call.text(path),
                                           call.pointer<e2b_signed_url_options>(options));
}

template <class>
std::string Sandbox::upload_url(Text path, const SignedUrlOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, char *>(e2b_sandbox_upload_url,
                                           detail::handle_of<e2b_sandbox>(*this), call.text(path),
                                           call.pointer<e2b_signed_url_options>(options));
}

template <class>
Signature Sandbox::sign(Text path, e2b_signed_action action,
                        const SignedUrlOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Signature, e2b_signature *>(e2b_sandbox_sign,
        detail::handle_of<e2b_sandbox>(*this), call.text(path), action,
        call.pointer<e2b_signed_url_options>(options));
}

template <class>
CodeResult Sandbox::CodeGroup::run(Text code, const CodeOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CodeResult, e2b_code_result *>(e2b_code_run,
        detail::handle_of<e2b_sandbox>(*this), call.text(code),
        call.pointer<e2b_code_options>(options));
}

template <class>
Future<CodeResult> Sandbox::CodeGroup::run_async(Text code, const CodeOptions &options) const {
    detail::Call call(*this);
    return call.start<CodeResult, e2b_code_result *>(e2b_code_run_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(code),
        call.pointer<e2b_code_options>(options));
}

template <class>
InterpreterContext Sandbox::CodeGroup::create_context(
    const InterpreterContextRequestParams &options) const {
    detail::Call call(*this);
    return call.fetch<InterpreterContext, e2b_interpreter_context *>(e2b_code_create_context,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_interpreter_context_request_params>(options));
}

template <class>
Future<InterpreterContext> Sandbox::CodeGroup::create_context_async(
    const InterpreterContextRequestParams &options) const {
    detail::Call call(*this);
    return call.start<InterpreterContext, e2b_interpreter_context *>(e2b_code_create_context_async,
        detail::handle_of<e2b_sandbox>(*this),
        call.pointer<e2b_interpreter_context_request_params>(options));
}

template <class>
std::vector<InterpreterContext> Sandbox::CodeGroup::list_contexts() const {
    detail::Call call(*this);
    return call.fetch<std::vector<InterpreterContext>, e2b_interpreter_context_list *>(
        e2b_code_list_contexts, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<std::vector<InterpreterContext>> Sandbox::CodeGroup::list_contexts_async() const {
    detail::Call call(*this);
    return call.start<std::vector<InterpreterContext>, e2b_interpreter_context_list *>(
        e2b_code_list_contexts_async, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
void Sandbox::CodeGroup::restart_context(Text context_id) const {
    detail::Call call(*this);
    call.run(e2b_code_restart_context, detail::handle_of<e2b_sandbox>(*this),
             call.text(context_id));
}

template <class>
Future<void> Sandbox::CodeGroup::restart_context_async(Text context_id) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_code_restart_context_async,
                                  detail::handle_of<e2b_sandbox>(*this), call.text(context_id));
}

template <class>
void Sandbox::CodeGroup::restart(Text language) const {
    detail::Call call(*this);
    call.run(e2b_code_restart, detail::handle_of<e2b_sandbox>(*this), call.text(language));
}

template <class>
Future<void> Sandbox::CodeGroup::restart_async(Text language) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_code_restart_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(language));
}

template <class>
void Sandbox::CodeGroup::remove_context(Text context_id) const {
    detail::Call call(*this);
    call.run(e2b_code_remove_context, detail::handle_of<e2b_sandbox>(*this), call.text(context_id));
}

template <class>
Future<void> Sandbox::CodeGroup::remove_context_async(Text context_id) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_code_remove_context_async,
                                  detail::handle_of<e2b_sandbox>(*this), call.text(context_id));
}

template <class>
CommandResult Sandbox::CommandsGroup::run(Text line, const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_command_run,
        detail::handle_of<e2b_sandbox>(*this), call.text(line),
        call.pointer<e2b_command_options>(options));
}

template <class>
Future<CommandResult> Sandbox::CommandsGroup::run_async(Text line,
    const CommandOptions &options) const {
    detail::Call call(*this);
    return call.start<CommandResult, e2b_command_result *>(e2b_command_run_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(line),
        call.pointer<e2b_command_options>(options));
}

template <class>
CommandResult Sandbox::CommandsGroup::run_argv(const std::vector<std::string> &argv,
                                               const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_command_run_argv,
        detail::handle_of<e2b_sandbox>(*this), call.array<const char *>(argv),
        call.pointer<e2b_command_options>(options));
}

template <class>
Future<CommandResult> Sandbox::CommandsGroup::run_argv_async(const std::vector<std::string> &argv,
    const CommandOptions &options) const {
    detail::Call call(*this);
    return call.start<CommandResult, e2b_command_result *>(e2b_command_run_argv_async,
        detail::handle_of<e2b_sandbox>(*this), call.array<const char *>(argv),
        call.pointer<e2b_command_options>(options));
}

template <class>
CommandResult Sandbox::CommandsGroup::follow(uint32_t pid, const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_command_follow,
        detail::handle_of<e2b_sandbox>(*this), pid, call.pointer<e2b_command_options>(options));
}

template <class>
Future<CommandResult> Sandbox::CommandsGroup::follow_async(uint32_t pid,
    const CommandOptions &options) const {
    detail::Call call(*this);
    return call.start<CommandResult, e2b_command_result *>(e2b_command_follow_async,
        detail::handle_of<e2b_sandbox>(*this), pid, call.pointer<e2b_command_options>(options));
}

template <class>
Command Sandbox::CommandsGroup::start(Text line, const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Command, e2b_command *>(e2b_command_start,
                                              detail::handle_of<e2b_sandbox>(*this),
                                              call.text(line),
                                              call.pointer<e2b_command_options>(options));
}

template <class>
Command Sandbox::CommandsGroup::connect(uint32_t pid, const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Command, e2b_command *>(e2b_command_connect,
                                              detail::handle_of<e2b_sandbox>(*this), pid,
                                              call.pointer<e2b_command_options>(options));
}

template <class>
std::vector<ProcessInfo> Sandbox::CommandsGroup::list() const {
    detail::Call call(*this);
    return call.fetch<std::vector<ProcessInfo>, e2b_process_info_list *>(e2b_command_list,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<std::vector<ProcessInfo>> Sandbox::CommandsGroup::list_async() const {
    detail::Call call(*this);
    return call.start<std::vector<ProcessInfo>, e2b_process_info_list *>(e2b_command_list_async,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
void Sandbox::CommandsGroup::send_input(uint32_t pid, Bytes data) const {
    detail::Call call(*this);
    call.run(e2b_command_send_input, detail::handle_of<e2b_sandbox>(*this), pid, data.data(),
             data.size());
}

template <class>
Future<void> Sandbox::CommandsGroup::send_input_async(uint32_t pid, Bytes data) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_send_input_async,
                                  detail::handle_of<e2b_sandbox>(*this), pid, data.data(),
                                  data.size());
}

template <class>
void Sandbox::CommandsGroup::close_input(uint32_t pid) const {
    detail::Call call(*this);
    call.run(e2b_command_close_input, detail::handle_of<e2b_sandbox>(*this), pid);
}

template <class>
Future<void> Sandbox::CommandsGroup::close_input_async(uint32_t pid) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_close_input_async,
                                  detail::handle_of<e2b_sandbox>(*this), pid);
}

template <class>
CommandInput Sandbox::CommandsGroup::input_open(uint32_t pid,
                                                const CommandInputOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CommandInput, e2b_command_input *>(e2b_command_input_open,
        detail::handle_of<e2b_sandbox>(*this), pid,
        call.pointer<e2b_command_input_options>(options));
}

template <class>
void Sandbox::CommandsGroup::kill(uint32_t pid) const {
    detail::Call call(*this);
    call.run(e2b_command_kill, detail::handle_of<e2b_sandbox>(*this), pid);
}

template <class>
Future<void> Sandbox::CommandsGroup::kill_async(uint32_t pid) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_kill_async, detail::handle_of<e2b_sandbox>(*this),
                                  pid);
}

template <class>
void Sandbox::CommandsGroup::stop(uint32_t pid, const StopOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_command_stop, detail::handle_of<e2b_sandbox>(*this), pid,
             call.pointer<e2b_stop_options>(options));
}

template <class>
Future<void> Sandbox::CommandsGroup::stop_async(uint32_t pid, const StopOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_stop_async, detail::handle_of<e2b_sandbox>(*this),
                                  pid, call.pointer<e2b_stop_options>(options));
}

template <class>
void Sandbox::CommandsGroup::interrupt(uint32_t pid) const {
    detail::Call call(*this);
    call.run(e2b_command_interrupt, detail::handle_of<e2b_sandbox>(*this), pid);
}

template <class>
Future<void> Sandbox::CommandsGroup::interrupt_async(uint32_t pid) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_command_interrupt_async,
                                  detail::handle_of<e2b_sandbox>(*this), pid);
}

template <class>
Command Sandbox::TerminalsGroup::create(const TerminalSize &size,
                                        const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Command, e2b_command *>(e2b_terminal_create,
                                              detail::handle_of<e2b_sandbox>(*this),
                                              call.value<e2b_terminal_size>(size),
                                              call.pointer<e2b_command_options>(options));
}

template <class>
Future<CommandResult> Sandbox::TerminalsGroup::run_async(const TerminalSize &size,
    const CommandOptions &options) const {
    detail::Call call(*this);
    return call.start<CommandResult, e2b_command_result *>(e2b_terminal_run_async,
        detail::handle_of<e2b_sandbox>(*this), call.value<e2b_terminal_size>(size),
        call.pointer<e2b_command_options>(options));
}

template <class>
CommandResult Sandbox::TerminalsGroup::run_command(Text line, const TerminalSize &size,
    const CommandOptions &options) const {
    detail::Call call(*this);
    return call.fetch<CommandResult, e2b_command_result *>(e2b_terminal_run_command,
        detail::handle_of<e2b_sandbox>(*this), call.text(line), call.value<e2b_terminal_size>(size),
        call.pointer<e2b_command_options>(options));
}

template <class>
Future<CommandResult> Sandbox::TerminalsGroup::run_command_async(Text line,
    const TerminalSize &size, const CommandOptions &options) const {
    detail::Call call(*this);
    return call.start<CommandResult, e2b_command_result *>(e2b_terminal_run_command_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(line), call.value<e2b_terminal_size>(size),
        call.pointer<e2b_command_options>(options));
}

template <class>
void Sandbox::TerminalsGroup::send_input(uint32_t pid, Bytes data) const {
    detail::Call call(*this);
    call.run(e2b_terminal_send_input, detail::handle_of<e2b_sandbox>(*this), pid, data.data(),
             data.size());
}

template <class>
Future<void> Sandbox::TerminalsGroup::send_input_async(uint32_t pid, Bytes data) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_terminal_send_input_async,
                                  detail::handle_of<e2b_sandbox>(*this), pid, data.data(),
                                  data.size());
}

template <class>
void Sandbox::TerminalsGroup::resize(uint32_t pid, const TerminalSize &size) const {
    detail::Call call(*this);
    call.run(e2b_terminal_resize, detail::handle_of<e2b_sandbox>(*this), pid,
             call.value<e2b_terminal_size>(size));
}

template <class>
Future<void> Sandbox::TerminalsGroup::resize_async(uint32_t pid, const TerminalSize &size) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_terminal_resize_async, detail::handle_of<e2b_sandbox>(*this),
                                  pid, call.value<e2b_terminal_size>(size));
}

template <class>
void Sandbox::DesktopGroup::start(const DesktopOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_desktop_start, detail::handle_of<e2b_sandbox>(*this),
             call.pointer<e2b_desktop_options>(options));
}

template <class>
Future<void> Sandbox::DesktopGroup::start_async(const DesktopOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_start_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.pointer<e2b_desktop_options>(options));
}

template <class>
Screen Sandbox::DesktopGroup::get_screen() const {
    detail::Call call(*this);
    return call.fetch<Screen, e2b_screen *>(e2b_desktop_get_screen,
                                            detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<Screen> Sandbox::DesktopGroup::get_screen_async() const {
    detail::Call call(*this);
    return call.start<Screen, e2b_screen *>(e2b_desktop_get_screen_async,
                                            detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Screenshot Sandbox::DesktopGroup::screenshot(const ScreenshotOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Screenshot, e2b_screenshot *>(e2b_desktop_screenshot,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_screenshot_options>(options));
}

template <class>
Future<Screenshot> Sandbox::DesktopGroup::screenshot_async(const ScreenshotOptions &options) const {
    detail::Call call(*this);
    return call.start<Screenshot, e2b_screenshot *>(e2b_desktop_screenshot_async,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_screenshot_options>(options));
}

template <class>
void Sandbox::DesktopGroup::act(const std::vector<DesktopAction> &actions) const {
    detail::Call call(*this);
    call.run(e2b_desktop_act, detail::handle_of<e2b_sandbox>(*this),
             call.value<e2b_desktop_action_list>(actions));
}

template <class>
Future<void> Sandbox::DesktopGroup::act_async(const std::vector<DesktopAction> &actions) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_act_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.value<e2b_desktop_action_list>(actions));
}

template <class>
Screenshot Sandbox::DesktopGroup::act_and_look(const std::vector<DesktopAction> &actions,
                                               const ScreenshotOptions &options) const {
    detail::Call call(*this);
    return call.fetch<Screenshot, e2b_screenshot *>(e2b_desktop_act_and_look,
        detail::handle_of<e2b_sandbox>(*this), call.value<e2b_desktop_action_list>(actions),
        call.pointer<e2b_screenshot_options>(options));
}

template <class>
Future<Screenshot> Sandbox::DesktopGroup::act_and_look_async(
    const std::vector<DesktopAction> &actions, const ScreenshotOptions &options) const {
    detail::Call call(*this);
    return call.start<Screenshot, e2b_screenshot *>(e2b_desktop_act_and_look_async,
        detail::handle_of<e2b_sandbox>(*this), call.value<e2b_desktop_action_list>(actions),
        call.pointer<e2b_screenshot_options>(options));
}

template <class>
void Sandbox::DesktopGroup::click(int32_t x, int32_t y) const {
    detail::Call call(*this);
    call.run(e2b_desktop_click, detail::handle_of<e2b_sandbox>(*this), x, y);
}

template <class>
Future<void> Sandbox::DesktopGroup::click_async(int32_t x, int32_t y) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_click_async, detail::handle_of<e2b_sandbox>(*this), x,
                                  y);
}

template <class>
void Sandbox::DesktopGroup::type(Text text) const {
    detail::Call call(*this);
    call.run(e2b_desktop_type, detail::handle_of<e2b_sandbox>(*this), call.text(text));
}

template <class>
Future<void> Sandbox::DesktopGroup::type_async(Text text) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_type_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(text));
}

template <class>
void Sandbox::DesktopGroup::press(Text keys) const {
    detail::Call call(*this);
    call.run(e2b_desktop_press, detail::handle_of<e2b_sandbox>(*this), call.text(keys));
}

template <class>
Future<void> Sandbox::DesktopGroup::press_async(Text keys) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_press_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(keys));
}

template <class>
void Sandbox::DesktopGroup::open(Text target) const {
    detail::Call call(*this);
    call.run(e2b_desktop_open, detail::handle_of<e2b_sandbox>(*this), call.text(target));
}

template <class>
Future<void> Sandbox::DesktopGroup::open_async(Text target) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_open_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(target));
}

template <class>
void Sandbox::DesktopGroup::launch(Text application, Text target) const {
    detail::Call call(*this);
    call.run(e2b_desktop_launch, detail::handle_of<e2b_sandbox>(*this), call.text(application),
             call.text(target));
}

template <class>
Future<void> Sandbox::DesktopGroup::launch_async(Text application, Text target) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_launch_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(application), call.text(target));
}

template <class>
std::vector<Window> Sandbox::DesktopGroup::list_windows(Text application) const {
    detail::Call call(*this);
    return call.fetch<std::vector<Window>, e2b_window_list *>(e2b_desktop_list_windows,
        detail::handle_of<e2b_sandbox>(*this), call.text(application));
}

template <class>
Future<std::vector<Window>> Sandbox::DesktopGroup::list_windows_async(Text application) const {
    detail::Call call(*this);
    return call.start<std::vector<Window>, e2b_window_list *>(e2b_desktop_list_windows_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(application));
}

template <class>
Window Sandbox::DesktopGroup::get_window(uint32_t id) const {
    detail::Call call(*this);
    return call.fetch<Window, e2b_window *>(e2b_desktop_get_window,
                                            detail::handle_of<e2b_sandbox>(*this), id);
}

template <class>
Future<Window> Sandbox::DesktopGroup::get_window_async(uint32_t id) const {
    detail::Call call(*this);
    return call.start<Window, e2b_window *>(e2b_desktop_get_window_async,
                                            detail::handle_of<e2b_sandbox>(*this), id);
}

template <class>
bool Sandbox::DesktopGroup::wait_until(Text line, int64_t timeout_ms) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_desktop_wait_until, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(line), timeout_ms);
}

template <class>
Future<bool> Sandbox::DesktopGroup::wait_until_async(Text line, int64_t timeout_ms) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_desktop_wait_until_async,
                                  detail::handle_of<e2b_sandbox>(*this), call.text(line),
                                  timeout_ms);
}

template <class>
DesktopStream Sandbox::DesktopGroup::start_stream(const DesktopStreamOptions &options) const {
    detail::Call call(*this);
    return call.fetch<DesktopStream, e2b_desktop_stream *>(e2b_desktop_start_stream,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_desktop_stream_options>(options));
}

template <class>
Future<DesktopStream> Sandbox::DesktopGroup::start_stream_async(
    const DesktopStreamOptions &options) const {
    detail::Call call(*this);
    return call.start<DesktopStream, e2b_desktop_stream *>(e2b_desktop_start_stream_async,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_desktop_stream_options>(options));
}

template <class>
DesktopStream Sandbox::DesktopGroup::get_stream() const {
    detail::Call call(*this);
    return call.fetch<DesktopStream, e2b_desktop_stream *>(e2b_desktop_get_stream,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<DesktopStream> Sandbox::DesktopGroup::get_stream_async() const {
    detail::Call call(*this);
    return call.start<DesktopStream, e2b_desktop_stream *>(e2b_desktop_get_stream_async,
        detail::handle_of<e2b_sandbox>(*this));
}

template <class>
void Sandbox::DesktopGroup::stop_stream() const {
    detail::Call call(*this);
    call.run(e2b_desktop_stop_stream, detail::handle_of<e2b_sandbox>(*this));
}

template <class>
Future<void> Sandbox::DesktopGroup::stop_stream_async() const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_desktop_stop_stream_async,
                                  detail::handle_of<e2b_sandbox>(*this));
}

template <class>
std::vector<FilesystemEntryInfo> Sandbox::FilesGroup::list(Text path,
    const FileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::vector<FilesystemEntryInfo>, e2b_filesystem_entry_info_list *>(
        e2b_file_list, detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_options>(options));
}

template <class>
Future<std::vector<FilesystemEntryInfo>> Sandbox::FilesGroup::list_async(Text path,
    const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<std::vector<FilesystemEntryInfo>, e2b_filesystem_entry_info_list *>(
        e2b_file_list_async, detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_options>(options));
}

template <class>
bool Sandbox::FilesGroup::exists(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_file_exists, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), call.pointer<e2b_file_options>(options));
}

template <class>
Future<bool> Sandbox::FilesGroup::exists_async(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_file_exists_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), call.pointer<e2b_file_options>(options));
}

template <class>
FilesystemEntryInfo Sandbox::FilesGroup::get_info(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FilesystemEntryInfo, e2b_filesystem_entry_info *>(e2b_file_get_info,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_options>(options));
}

template <class>
Future<FilesystemEntryInfo> Sandbox::FilesGroup::get_info_async(Text path,
    const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<FilesystemEntryInfo, e2b_filesystem_entry_info *>(e2b_file_get_info_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_options>(options));
}

template <class>
FileContent Sandbox::FilesGroup::read(Text path, const FileReadOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FileContent, e2b_file_content *>(e2b_file_read,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_read_options>(options));
}

template <class>
Future<FileContent> Sandbox::FilesGroup::read_async(Text path,
    const FileReadOptions &options) const {
    detail::Call call(*this);
    return call.start<FileContent, e2b_file_content *>(e2b_file_read_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_read_options>(options));
}

template <class>
FileChange Sandbox::FilesGroup::replace(Text path, Bytes data,
                                        const FileChangeOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FileChange, e2b_file_change *>(e2b_file_replace,
        detail::handle_of<e2b_sandbox>(*this), call.text(path), data.data(), data.size(),
        call.pointer<e2b_file_change_options>(options));
}

template <class>
Future<FileChange> Sandbox::FilesGroup::replace_async(Text path, Bytes data,
    const FileChangeOptions &options) const {
    detail::Call call(*this);
    return call.start<FileChange, e2b_file_change *>(e2b_file_replace_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(path), data.data(), data.size(),
        call.pointer<e2b_file_change_options>(options));
}

template <class>
FileChange Sandbox::FilesGroup::edit(Text path, const std::vector<Edit> &edits,
                                     const FileChangeOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FileChange, e2b_file_change *>(e2b_file_edit,
        detail::handle_of<e2b_sandbox>(*this), call.text(path), call.array<e2b_edit>(edits),
        edits.size(), call.pointer<e2b_file_change_options>(options));
}

template <class>
Future<FileChange> Sandbox::FilesGroup::edit_async(Text path, const std::vector<Edit> &edits,
    const FileChangeOptions &options) const {
    detail::Call call(*this);
    return call.start<FileChange, e2b_file_change *>(e2b_file_edit_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(path), call.array<e2b_edit>(edits),
        edits.size(), call.pointer<e2b_file_change_options>(options));
}

template <class>
EditReport Sandbox::FilesGroup::edit_many(const std::vector<PathEdit> &edits,
                                          const FileEditManyOptions &options) const {
    detail::Call call(*this);
    return call.fetch<EditReport, e2b_edit_report *>(e2b_file_edit_many,
        detail::handle_of<e2b_sandbox>(*this), call.array<e2b_path_edit>(edits), edits.size(),
        call.pointer<e2b_file_edit_many_options>(options));
}

template <class>
Future<EditReport> Sandbox::FilesGroup::edit_many_async(const std::vector<PathEdit> &edits,
    const FileEditManyOptions &options) const {
    detail::Call call(*this);
    return call.start<EditReport, e2b_edit_report *>(e2b_file_edit_many_async,
        detail::handle_of<e2b_sandbox>(*this), call.array<e2b_path_edit>(edits), edits.size(),
        call.pointer<e2b_file_edit_many_options>(options));
}

template <class>
void Sandbox::FilesGroup::write(Text path, Bytes data, const FileWriteOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_file_write, detail::handle_of<e2b_sandbox>(*this), call.text(path), data.data(),
             data.size(), call.pointer<e2b_file_write_options>(options));
}

template <class>
Future<void> Sandbox::FilesGroup::write_async(Text path, Bytes data,
                                              const FileWriteOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_file_write_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), data.data(), data.size(),
                                  call.pointer<e2b_file_write_options>(options));
}

template <class>
std::vector<EnvdEntryInfo> Sandbox::FilesGroup::write_parts(const std::vector<Part> &files,
    const FileWriteOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::vector<EnvdEntryInfo>, e2b_envd_entry_info_list *>(e2b_file_write_parts,
        detail::handle_of<e2b_sandbox>(*this), call.array<e2b_part>(files), files.size(),
        call.pointer<e2b_file_write_options>(options));
}

template <class>
Future<std::vector<EnvdEntryInfo>> Sandbox::FilesGroup::write_parts_async(
    const std::vector<Part> &files, const FileWriteOptions &options) const {
    detail::Call call(*this);
    return call.start<std::vector<EnvdEntryInfo>, e2b_envd_entry_info_list *>(
        e2b_file_write_parts_async, detail::handle_of<e2b_sandbox>(*this),
        call.array<e2b_part>(files), files.size(), call.pointer<e2b_file_write_options>(options));
}

template <class>
void Sandbox::FilesGroup::make_dir(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_file_make_dir, detail::handle_of<e2b_sandbox>(*this), call.text(path),
             call.pointer<e2b_file_options>(options));
}

template <class>
Future<void> Sandbox::FilesGroup::make_dir_async(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_file_make_dir_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), call.pointer<e2b_file_options>(options));
}

template <class>
void Sandbox::FilesGroup::remove(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_file_remove, detail::handle_of<e2b_sandbox>(*this), call.text(path),
             call.pointer<e2b_file_options>(options));
}

template <class>
Future<void> Sandbox::FilesGroup::remove_async(Text path, const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_file_remove_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), call.pointer<e2b_file_options>(options));
}

template <class>
void Sandbox::FilesGroup::rename(Text from, Text to, const FileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_file_rename, detail::handle_of<e2b_sandbox>(*this), call.text(from), call.text(to),
             call.pointer<e2b_file_options>(options));
}

template <class>
Future<void> Sandbox::FilesGroup::rename_async(Text from, Text to,
                                               const FileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_file_rename_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(from), call.text(to),
                                  call.pointer<e2b_file_options>(options));
}

template <class>
void Sandbox::FilesGroup::watch(Text path, const FileWatchOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_file_watch, detail::handle_of<e2b_sandbox>(*this), call.text(path),
             call.pointer<e2b_file_watch_options>(options));
}

template <class>
Future<void> Sandbox::FilesGroup::watch_async(Text path, const FileWatchOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_file_watch_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(path), call.pointer<e2b_file_watch_options>(options));
}

template <class>
FileLines Sandbox::FilesGroup::read_lines(Text path, const FileLinesOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FileLines, e2b_file_lines *>(e2b_file_read_lines,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_lines_options>(options));
}

template <class>
Future<FileLines> Sandbox::FilesGroup::read_lines_async(Text path,
    const FileLinesOptions &options) const {
    detail::Call call(*this);
    return call.start<FileLines, e2b_file_lines *>(e2b_file_read_lines_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(path),
        call.pointer<e2b_file_lines_options>(options));
}

template <class>
FileSearchResult Sandbox::FilesGroup::search(const FileSearchOptions &options) const {
    detail::Call call(*this);
    return call.fetch<FileSearchResult, e2b_file_search_result *>(e2b_file_search,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_file_search_options>(options));
}

template <class>
Future<FileSearchResult> Sandbox::FilesGroup::search_async(const FileSearchOptions &options) const {
    detail::Call call(*this);
    return call.start<FileSearchResult, e2b_file_search_result *>(e2b_file_search_async,
        detail::handle_of<e2b_sandbox>(*this), call.pointer<e2b_file_search_options>(options));
}

template <class>
JobReport Sandbox::JobsGroup::start(Text line, const JobOptions &options) const {
    detail::Call call(*this);
    return call.fetch<JobReport, e2b_job_report *>(e2b_job_start,
        detail::handle_of<e2b_sandbox>(*this), call.text(line),
        call.pointer<e2b_job_options>(options));
}

template <class>
Future<JobReport> Sandbox::JobsGroup::start_async(Text line, const JobOptions &options) const {
    detail::Call call(*this);
    return call.start<JobReport, e2b_job_report *>(e2b_job_start_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(line),
        call.pointer<e2b_job_options>(options));
}

template <class>
JobReport Sandbox::JobsGroup::read(Text id, const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.fetch<JobReport, e2b_job_report *>(e2b_job_read,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
Future<JobReport> Sandbox::JobsGroup::read_async(Text id, const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.start<JobReport, e2b_job_report *>(e2b_job_read_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
JobReport Sandbox::JobsGroup::input(Text id, const JobInputOptions &options) const {
    detail::Call call(*this);
    return call.fetch<JobReport, e2b_job_report *>(e2b_job_input,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_input_options>(options));
}

template <class>
Future<JobReport> Sandbox::JobsGroup::input_async(Text id, const JobInputOptions &options) const {
    detail::Call call(*this);
    return call.start<JobReport, e2b_job_report *>(e2b_job_input_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_input_options>(options));
}

template <class>
JobReport Sandbox::JobsGroup::kill(Text id, const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.fetch<JobReport, e2b_job_report *>(e2b_job_kill,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
Future<JobReport> Sandbox::JobsGroup::kill_async(Text id, const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.start<JobReport, e2b_job_report *>(e2b_job_kill_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(id),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
JobReport Sandbox::JobsGroup::stop(Text id, const StopOptions &stop,
                                   const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.fetch<JobReport, e2b_job_report *>(e2b_job_stop,
        detail::handle_of<e2b_sandbox>(*this), call.text(id), call.pointer<e2b_stop_options>(stop),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
Future<JobReport> Sandbox::JobsGroup::stop_async(Text id, const StopOptions &stop,
                                                 const JobReadOptions &options) const {
    detail::Call call(*this);
    return call.start<JobReport, e2b_job_report *>(e2b_job_stop_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(id), call.pointer<e2b_stop_options>(stop),
        call.pointer<e2b_job_read_options>(options));
}

template <class>
void Sandbox::JobsGroup::remove(Text id) const {
    detail::Call call(*this);
    call.run(e2b_job_remove, detail::handle_of<e2b_sandbox>(*this), call.text(id));
}

template <class>
Future<void> Sandbox::JobsGroup::remove_async(Text id) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_job_remove_async, detail::handle_of<e2b_sandbox>(*this),
                                  call.text(id));
}

template <class>
std::vector<JobInfo> Sandbox::JobsGroup::list(Text user) const {
    detail::Call call(*this);
    return call.fetch<std::vector<JobInfo>, e2b_job_info_list *>(e2b_job_list,
        detail::handle_of<e2b_sandbox>(*this), call.text(user));
}

template <class>
Future<std::vector<JobInfo>> Sandbox::JobsGroup::list_async(Text user) const {
    detail::Call call(*this);
    return call.start<std::vector<JobInfo>, e2b_job_info_list *>(e2b_job_list_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(user));
}

template <class>
TreeTotals Sandbox::TreesGroup::upload(Text local, Text remote, const TreeOptions &options) const {
    detail::Call call(*this);
    return call.fetch<TreeTotals, e2b_tree_totals *>(e2b_tree_upload,
        detail::handle_of<e2b_sandbox>(*this), call.text(local), call.text(remote),
        call.pointer<e2b_tree_options>(options));
}

template <class>
Future<TreeTotals> Sandbox::TreesGroup::upload_async(Text local, Text remote,
    const TreeOptions &options) const {
    detail::Call call(*this);
    return call.start<TreeTotals, e2b_tree_totals *>(e2b_tree_upload_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(local), call.text(remote),
        call.pointer<e2b_tree_options>(options));
}

template <class>
TreeTotals Sandbox::TreesGroup::download(Text remote, Text local,
                                         const TreeOptions &options) const {
    detail::Call call(*this);
    return call.fetch<TreeTotals, e2b_tree_totals *>(e2b_tree_download,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote), call.text(local),
        call.pointer<e2b_tree_options>(options));
}

template <class>
Future<TreeTotals> Sandbox::TreesGroup::download_async(Text remote, Text local,
    const TreeOptions &options) const {
    detail::Call call(*this);
    return call.start<TreeTotals, e2b_tree_totals *>(e2b_tree_download_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote), call.text(local),
        call.pointer<e2b_tree_options>(options));
}

template <class>
WorkspacePushResult Sandbox::WorkspacesGroup::push(Text local, Text remote,
    const WorkspacePushOptions &options) const {
    detail::Call call(*this);
    return call.fetch<WorkspacePushResult, e2b_workspace_push_result *>(e2b_workspace_push,
        detail::handle_of<e2b_sandbox>(*this), call.text(local), call.text(remote),
        call.pointer<e2b_workspace_push_options>(options));
}

template <class>
Future<WorkspacePushResult> Sandbox::WorkspacesGroup::push_async(Text local, Text remote,
    const WorkspacePushOptions &options) const {
    detail::Call call(*this);
    return call.start<WorkspacePushResult, e2b_workspace_push_result *>(e2b_workspace_push_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(local), call.text(remote),
        call.pointer<e2b_workspace_push_options>(options));
}

template <class>
WorkspaceDiffResult Sandbox::WorkspacesGroup::diff(Text remote,
    const WorkspaceDiffOptions &options) const {
    detail::Call call(*this);
    return call.fetch<WorkspaceDiffResult, e2b_workspace_diff_result *>(e2b_workspace_diff,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote),
        call.pointer<e2b_workspace_diff_options>(options));
}

template <class>
Future<WorkspaceDiffResult> Sandbox::WorkspacesGroup::diff_async(Text remote,
    const WorkspaceDiffOptions &options) const {
    detail::Call call(*this);
    return call.start<WorkspaceDiffResult, e2b_workspace_diff_result *>(e2b_workspace_diff_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote),
        call.pointer<e2b_workspace_diff_options>(options));
}

template <class>
WorkspacePullResult Sandbox::WorkspacesGroup::pull(Text remote, Text local,
    const WorkspacePullOptions &options) const {
    detail::Call call(*this);
    return call.fetch<WorkspacePullResult, e2b_workspace_pull_result *>(e2b_workspace_pull,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote), call.text(local),
        call.pointer<e2b_workspace_pull_options>(options));
}

template <class>
Future<WorkspacePullResult> Sandbox::WorkspacesGroup::pull_async(Text remote, Text local,
    const WorkspacePullOptions &options) const {
    detail::Call call(*this);
    return call.start<WorkspacePullResult, e2b_workspace_pull_result *>(e2b_workspace_pull_async,
        detail::handle_of<e2b_sandbox>(*this), call.text(remote), call.text(local),
        call.pointer<e2b_workspace_pull_options>(options));
}

template <class>
std::vector<WorkspaceEntry> Sandbox::WorkspacesGroup::list(Text local,
    const WorkspacePushOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::vector<WorkspaceEntry>, e2b_workspace_entry_list *>(e2b_workspace_list,
        detail::handle_of<e2b_sandbox>(*this), call.text(local),
        call.pointer<e2b_workspace_push_options>(options));
}

template <class>
Future<std::vector<WorkspaceEntry>> Sandbox::WorkspacesGroup::list_async(Text local,
    const WorkspacePushOptions &options) const {
    detail::Call call(*this);
    return call.start<std::vector<WorkspaceEntry>, e2b_workspace_entry_list *>(
        e2b_workspace_list_async, detail::handle_of<e2b_sandbox>(*this), call.text(local),
        call.pointer<e2b_workspace_push_options>(options));
}

template <class>
std::string VolumeHandle::id() const {
    return detail::take<std::string>(e2b_volume_handle_id(
        detail::handle_of<e2b_volume_handle>(*this)));
}

template <class>
std::string VolumeHandle::name() const {
    return detail::take<std::string>(e2b_volume_handle_name(
        detail::handle_of<e2b_volume_handle>(*this)));
}

template <class>
std::vector<VolumeEntryStat> VolumeHandle::list(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::vector<VolumeEntryStat>, e2b_volume_entry_stat_list *>(
        e2b_volume_handle_list, detail::handle_of<e2b_volume_handle>(*this), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<std::vector<VolumeEntryStat>> VolumeHandle::list_async(Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<std::vector<VolumeEntryStat>, e2b_volume_entry_stat_list *>(
        e2b_volume_handle_list_async, detail::handle_of<e2b_volume_handle>(*this), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
bool VolumeHandle::exists(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<bool, bool>(e2b_volume_handle_exists,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<bool> VolumeHandle::exists_async(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<bool, bool>(e2b_volume_handle_exists_async,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
VolumeEntryStat VolumeHandle::get_info(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<VolumeEntryStat, e2b_volume_entry_stat *>(e2b_volume_handle_get_info,
        detail::handle_of<e2b_volume_handle>(*this), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<VolumeEntryStat> VolumeHandle::get_info_async(Text path,
    const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<VolumeEntryStat, e2b_volume_entry_stat *>(e2b_volume_handle_get_info_async,
        detail::handle_of<e2b_volume_handle>(*this), call.text(path),
        call.pointer<e2b_volume_file_options>(options));
}

template <class>
std::string VolumeHandle::read(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.fetch<std::string, e2b_bytes *>(e2b_volume_handle_read,
                                                detail::handle_of<e2b_volume_handle>(*this),
                                                call.text(path),
                                                call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<std::string> VolumeHandle::read_async(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<std::string, e2b_bytes *>(e2b_volume_handle_read_async,
                                                detail::handle_of<e2b_volume_handle>(*this),
                                                call.text(path),
                                                call.pointer<e2b_volume_file_options>(options));
}

template <class>
void VolumeHandle::write(Text path, const Source &content, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_handle_write, detail::handle_of<e2b_volume_handle>(*this), call.text(path),
             call.pointer<e2b_source>(content), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> VolumeHandle::write_async(Text path, const Source &content,
                                       const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_handle_write_async,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_source>(content),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
void VolumeHandle::make_dir(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_handle_make_dir, detail::handle_of<e2b_volume_handle>(*this),
             call.text(path), call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> VolumeHandle::make_dir_async(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_handle_make_dir_async,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
void VolumeHandle::update(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_handle_update, detail::handle_of<e2b_volume_handle>(*this), call.text(path),
             call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> VolumeHandle::update_async(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_handle_update_async,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class>
void VolumeHandle::remove(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    call.run(e2b_volume_handle_remove, detail::handle_of<e2b_volume_handle>(*this), call.text(path),
             call.pointer<e2b_volume_file_options>(options));
}

template <class>
Future<void> VolumeHandle::remove_async(Text path, const VolumeFileOptions &options) const {
    detail::Call call(*this);
    return call.start<void, void>(e2b_volume_handle_remove_async,
                                  detail::handle_of<e2b_volume_handle>(*this), call.text(path),
                                  call.pointer<e2b_volume_file_options>(options));
}

template <class = void>
std::string version() {
    return detail::take<std::string>(e2b_version());
}

template <class = void>
std::string status_name(e2b_status status) {
    return detail::take<std::string>(e2b_status_name(status));
}

template <class = void>
Chart chart_parse(Text json) {
    detail::Call call;
    return call.fetch<Chart, e2b_chart *>(e2b_chart_parse, call.text(json));
}

template <class = void>
std::string code_result_text(const CodeResult &result) {
    detail::Call call;
    return detail::take<std::string>(e2b_code_result_text(call.pointer<e2b_code_result>(result)));
}

template <class = void>
std::string code_result_to_json(const CodeResult &result) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_code_result_to_json,
                                           call.pointer<e2b_code_result>(result));
}

template <class = void>
std::string desktop_stream_url(const DesktopStream &stream,
                               const DesktopStreamUrlOptions &options = {}) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_desktop_stream_url,
                                           call.pointer<e2b_desktop_stream>(stream),
                                           call.pointer<e2b_desktop_stream_url_options>(options));
}

template <class = void>
std::string job_make_id(Text user) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_job_make_id, call.text(user));
}

template <class = void>
std::string terminal_render(const std::string &lead, const std::string &output) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_terminal_render, call.value<e2b_bytes>(lead),
                                           call.value<e2b_bytes>(output));
}

template <class = void>
void label_check(Text label, const std::map<std::string, std::string> &metadata) {
    detail::Call call;
    call.run(e2b_label_check, call.text(label), call.value<e2b_string_map>(metadata));
}

template <class = void>
bool label_looks_like_id(Text name) {
    detail::Call call;
    return e2b_label_looks_like_id(call.text(name));
}

template <class = void>
std::string label_get(const std::map<std::string, std::string> &metadata, Text owner) {
    detail::Call call;
    return detail::take<std::string>(e2b_label_get(call.value<e2b_string_map>(metadata),
        call.text(owner)));
}

template <class = void>
std::string secret_placeholder(Text name) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_secret_placeholder, call.text(name));
}

template <class = void>
Template template_parse_dockerfile(Bytes text) {
    detail::Call call;
    return call.fetch<Template, e2b_template *>(e2b_template_parse_dockerfile, text.data(),
                                                text.size());
}

template <class = void>
Template template_read_dockerfile(Text path) {
    detail::Call call;
    return call.fetch<Template, e2b_template *>(e2b_template_read_dockerfile, call.text(path));
}

template <class = void>
std::string template_to_dockerfile(const Template &definition) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_template_to_dockerfile,
                                           call.pointer<e2b_template>(definition));
}

template <class = void>
std::string template_ready_command(const Template &definition) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_template_ready_command,
                                           call.pointer<e2b_template>(definition));
}

template <class = void>
std::string template_log_text(const ApiBuildLogEntry &entry) {
    detail::Call call;
    return call.fetch<std::string, char *>(e2b_template_log_text,
                                           call.pointer<e2b_api_build_log_entry>(entry));
}

} // namespace e2b

#pragma GCC diagnostic pop

#endif
