#pragma once

#include "app/session/pipeline/pipeline_editor.hpp"
#include "app/session/user_kernels/kernel_library.hpp"
#include "app/session/user_kernels/typed_texts.hpp"
#include "app/session/user_kernels/watched_files.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

namespace gridlens {

/// The users' kernels among a pipeline's steps: their files, what has been typed but not run, and which texts
/// the user has agreed to run. No agreement is ever stored, so no file can bring one along.
///
/// A step that names only a file follows that file. One that holds a text has been edited away from it.
class UserKernels : public QObject {
    Q_OBJECT

public:
    /// What "Edit a copy" began with.
    struct Original {
        Step step;
        KernelLibrary::Copy copy;
    };
    /// What "Check kernel" found in a text.
    struct Findings {
        std::string text;
        Step step; ///< resolved
        std::optional<ImageShape> input;
        std::vector<SourceProblem> problems;
    };

    explicit UserKernels(PipelineEditor& editor);
    /// Backs up what is unsaved.
    ~UserKernels() override;

    /// The steps as a device may see them. A kernel that may not run has lost its text and its file.
    std::vector<Step> admitted(std::vector<Step> steps) const;
    /// Why the first of those may not.
    std::optional<Error> obstacle(const std::vector<Step>& steps) const;
    bool awaitsConsent(const Step& step) const;
    /// With its file's text, with only such values as that text allows, and with its headers if it may run.
    Step resolved(Step step) const;

    /// The file's, without its folder.
    static std::string nameOf(const Step& step);
    static std::string pathOf(const Step& step);
    /// The text that runs, or would.
    std::string sourceOf(const Step& step) const;
    /// The text for the editor, which may have been typed since.
    std::string textOf(const Step& step) const;
    /// Null unless the step names a file that can be read.
    const std::string* fileTextOf(const Step& step) const;
    bool isUnsaved(const Step& step) const;
    /// Both the file and the editor's text have changed since they were the same.
    bool hasConflict(const Step& step) const;
    /// Whether saving to the step's file would overwrite only what the user has seen.
    bool maySaveInPlace(const Step& step) const;
    /// Whether the step's file holds bytes that are not in its text, so that it must never be saved over.
    bool lostBytes(const Step& step) const;
    const Original* originalOf(const Step& step) const;
    /// The pipeline with the editor's texts, for a file.
    Pipeline asTyped() const;
    /// As the editor's, but with the kernels.
    bool hasUnsavedWork() const;
    const Findings& findings() const { return findings_; }

    /// For the kernels of steps that the user has typed on a command line.
    void agreeTo(const std::vector<Step>& steps);

    // These change the selected step.
    void type(const std::string& text);
    /// Makes the editor's text the one that runs. That is the user's agreement.
    void run();
    /// The same, if something has been typed over a text that the user has agreed to.
    void runIfTyped();
    /// Agrees to nothing: unless it is an example, the text is only shown.
    void show(const std::string& name, const std::string& text);
    /// Throws a usage error if the step is wrong.
    void editCopy(const ImageShape& input);
    /// Runs a file that the user has chosen, and follows it. Throws a file error.
    void open(const std::string& path);
    /// Gives up the edits, which go into a backup, for the file's text.
    void revert();

    /// The editor's text of `step` has been written to `path`.
    void markSaved(const Step& step, const std::string& text, const std::string& path);
    void setFindings(const Findings& findings);
    void backUpUnsaved() const;

Q_SIGNALS:
    /// Anything but the pipeline itself.
    void changed();
    /// The selected step's kernel should be in view.
    void wanted();
    void reloaded(const QString& name);
    /// An unsaved text has left the steps.
    void backedUp(const QString& name);

private:
    void followSteps();
    void followHeaders();
    void followFile(const std::string& path, const std::string& before);
    void revealWaitingKernel();
    void put(Step step);
    /// Whether another step than the selected one has the same file and text.
    bool hasTwin() const;
    void amend(const Pipeline& pipeline, const QString& editName);
    std::string freeName(const std::string& name) const;
    /// Their names, by their texts.
    std::map<std::string, std::string> unsavedTexts() const;

    PipelineEditor& editor_;
    WatchedFiles files_;
    WatchedFiles headers_;
    TypedTexts typed_;
    std::set<std::string> agreedTexts_;
    std::set<std::string> agreedFiles_;          ///< whose changes run by themselves
    std::set<std::string> shipped_;              ///< texts that can be had again, and need no saving
    std::map<std::string, std::string> seen_;    ///< each file's text, as the editor last showed it
    std::map<std::string, std::string> unsaved_; ///< unsavedTexts() at the last change
    std::map<std::string, Original> originals_;  ///< by the copy's name or path
    std::string revealed_;                       ///< the text that waits, and has been brought into view
    Findings findings_;
};

} // namespace gridlens
